import type { Session, Tile, TurnEvents } from '@2048/core';
import type { Wording } from './wording.js';

/** What a screen reader is told of a new position. `turn` is the move that just led to it, if any. */
export function describeChange(
  { game, cursor, length }: Session,
  turn: TurnEvents | null,
  { say, digits }: Wording,
): string {
  const { tiles, score, status } = game;
  const placed = ({ value, row, column }: Tile): string =>
    say('newTile', { value: digits(value), row: row + 1, column: column + 1 });
  const sentences: string[] = [];

  if (turn) {
    // Of a chain, only what it ends in.
    const made = tiles.filter(({ id }) => turn.merges.some(({ tile }) => tile.id === id));
    const values = made.map((tile) => digits(tile.value)).join(', ');
    if (values) sentences.push(say('merged', { values }));
    sentences.push(placed(turn.newTile));
  } else if (length) {
    sentences.push(say('position', { move: cursor, score }));
  } else {
    sentences.push(say('started'), ...(tiles.length > 2 ? [] : tiles.map(placed)));
  }
  if (status !== 'playing') sentences.push(say(status), say('result', { score }));
  return sentences.join(' ');
}
