import type { GameStatus, TurnEvents } from '@2048/core';
import { linksOf } from '../chains.js';

export interface Note {
  readonly hertz: number;
  /** Seconds after the move. */
  readonly start: number;
  readonly seconds: number;
  /** From 0 to 1. */
  readonly volume: number;
}

const middleC = 261.63;
/** In semitones. No two notes of a pentatonic scale clash, however fast the moves come. */
const scale = [0, 2, 4, 7, 9];
/** In step with the board's animation. */
const slideSeconds = 0.07;
const linkSeconds = 0.11;

/** The note that is `degree` steps of the scale above middle C. */
function pitch(degree: number): number {
  const octave = Math.floor(degree / scale.length);
  const semitones = scale[degree - octave * scale.length] ?? 0;
  return middleC * 2 ** (octave + semitones / 12);
}

const slideNote: Note = { hertz: pitch(-3), start: 0, seconds: 0.06, volume: 0.3 };

export const sampleNotes = melody([3, 5, 7], 0);

function melody(degrees: readonly number[], start: number): Note[] {
  return degrees.map((degree, index) => ({
    hertz: pitch(degree),
    start: start + index * linkSeconds,
    seconds: index === degrees.length - 1 ? 0.45 : 0.2,
    volume: 1,
  }));
}

/** One note for each link of the longest chain, rising. Larger tiles begin higher. */
function mergeNotes(events: TurnEvents): Note[] {
  const links = Math.max(0, ...linksOf(events));
  if (!links) return [slideNote];
  const largest = Math.max(...events.merges.map(({ tile }) => tile.value));
  const first = Math.min(Math.log2(largest) - links, 9);
  const degrees = Array.from({ length: links }, (_, link) => first + link);
  return melody(degrees, slideSeconds);
}

const endings: Record<GameStatus, readonly number[]> = {
  playing: [],
  won: [5, 7, 8, 10, 8, 10],
  lost: [2, 0, -1, -3],
};

/** What a turn sounds like. */
export function notesOf(events: TurnEvents, status: GameStatus): Note[] {
  const notes = mergeNotes(events);
  const after = (notes.at(-1)?.start ?? 0) + 3 * linkSeconds;
  return [...notes, ...melody(endings[status], after)];
}
