import { movesLeft, type GameState, type Tile, type TurnEvents } from '@2048/core';
import type { EditEvents } from '../animation/edit-events.js';
import { titleOf } from './ending.js';
import type { Wording } from './wording.js';

/** The wording, and what a screen reader calls a tile. */
export interface Voice extends Pick<Wording, 'say' | 'list'> {
  readonly labelOf: (tile: Tile) => string;
}

export function voiceOf(
  { say, list, digits }: Wording,
  tileLabel: Voice['labelOf'] | undefined,
): Voice {
  return { say, list, labelOf: (tile) => tileLabel?.(tile) ?? digits(tile.value) };
}

/** More tiles than this are not told one by one. */
const maxAnnouncedTiles = 4;

function sayTile(
  message: 'newTile' | 'movedTile' | 'removedTile',
  tile: Tile,
  { say, labelOf }: Voice,
): string {
  return say(message, { value: labelOf(tile), row: tile.row + 1, column: tile.column + 1 });
}

export function describeTurn({ tiles }: GameState, turn: TurnEvents, voice: Voice): string[] {
  const newTile = sayTile('newTile', turn.newTile, voice);
  // Of a chain, only what it ends in.
  const made = tiles.filter(({ id }) => turn.merges.some(({ tile }) => tile.id === id));
  if (made.length === 0) return [newTile];
  const values = voice.list(made.map(voice.labelOf), 'conjunction');
  return [voice.say('merged', { values }), newTile];
}

export function describeEdit({ slides, removed, added }: EditEvents, voice: Voice): string[] {
  const sentences = [
    ...slides.map(({ to }) => sayTile('movedTile', to, voice)),
    ...removed.map((tile) => sayTile('removedTile', tile, voice)),
    ...added.map((tile) => sayTile('newTile', tile, voice)),
  ];
  return sentences.length > maxAnnouncedTiles ? [voice.say('edited')] : sentences;
}

export function describeStart({ tiles }: GameState, voice: Voice): string[] {
  const told = tiles.length > maxAnnouncedTiles ? [] : tiles;
  return [voice.say('started'), ...told.map((tile) => sayTile('newTile', tile, voice))];
}

/** How the game ended, or else the moves that are left, if they are counted. */
export function describeStatus(state: GameState, { say }: Voice): string[] {
  if (state.status !== 'playing')
    return [say(titleOf(state)), say('result', { score: state.score })];
  const count = movesLeft(state);
  return count === null ? [] : [say('movesToGo', { count })];
}
