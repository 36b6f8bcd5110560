import { createGame, directions, gameReducer, type GameState, type Tile } from '@2048/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyBoard, picture, seeded } from '../../../core/test/support.js';
import { turnTimeline } from './turn.js';

const spots = (tiles: readonly Tile[]) =>
  tiles.map(({ value, row, column }) => `${value} at ${row},${column}`).sort();

/** The tiles that can be seen at `time`, each where its latest frame puts it. */
function seenAt(state: GameState, time: number) {
  const { tracks, ghosts } = turnTimeline(state, state.events!);
  return [...state.tiles, ...ghosts].flatMap((tile) => {
    const track = tracks.get(tile.id);
    if (!track) return [tile];
    const { down, right, scale } = track.findLast((frame) => frame.time <= time) ?? track[0]!;
    return scale ? [{ ...tile, row: tile.row + down, column: tile.column + right }] : [];
  });
}

const sum = (tiles: readonly Tile[]) => tiles.reduce((total, { value }) => total + value, 0);

test('a turn runs from the old position to the new, and no frame adds or drops a number', () => {
  const merge = fc.constantFrom('chain' as const, 'classic' as const);
  const property = fc.property(
    anyBoard,
    merge,
    fc.constantFrom(...directions),
    (board, merge, direction) => {
      const before = createGame({ board, rules: { merge }, seed: 1 });
      const state = gameReducer(before, { type: 'move', direction });
      fc.pre(state.events !== null);
      expect(spots(seenAt(state, 0))).toEqual(spots(before.tiles));
      expect(spots(seenAt(state, Infinity))).toEqual(spots(state.tiles));

      const tracks = [...turnTimeline(state, state.events).tracks.values()];
      const times = tracks.map((track) => track.map(({ time }) => time));
      expect(times).toEqual(times.map((each) => each.toSorted((a, b) => a - b)));
      for (const time of new Set(times.flat())) {
        const old = seenAt(state, time).filter(({ id }) => id !== state.events!.newTile.id);
        expect(sum(old)).toBe(sum(before.tiles));
      }
    },
  );
  fc.assert(property, seeded(300));
});

test('only a tile made by more than one link gets a flourish', () => {
  const board = picture('2 2 2 2 / 2 2 8 8 / 8 2 2 4');
  const state = gameReducer(createGame({ board }), { type: 'move', direction: 'left' });
  const { chains } = turnTimeline(state, state.events!);
  expect(chains.map(({ tile, merges }) => [tile.value, merges])).toEqual([
    [8, 3],
    [16, 3],
  ]);
});
