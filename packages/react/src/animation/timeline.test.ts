import { createGame, gameReducer, type Tile } from '@2048/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyBoard, directions, seeded } from '../../../core/test/support.js';
import { timelineOf } from './timeline.js';

const spot = ({ value, row, column }: Omit<Tile, 'id'>) => `${value} at ${row},${column}`;

test('every timeline runs forward, from the old position to the new one', () => {
  const merge = fc.constantFrom('chain' as const, 'classic' as const);
  const property = fc.property(
    anyBoard,
    merge,
    fc.constantFrom(...directions),
    (board, merge, direction) => {
      const before = createGame({ board, rules: { merge }, seed: 1 });
      const state = gameReducer(before, { type: 'move', direction });
      fc.pre(state.events !== null);
      const { tracks } = timelineOf(state, state.events);
      const [down, right] = { up: [1, 0], down: [-1, 0], left: [0, 1], right: [0, -1] }[direction];
      const shown = [...state.tiles, ...state.events.merges.flatMap(({ sources }) => sources)];
      const visibleAt = (end: 0 | -1) =>
        shown.flatMap(({ id, value, row, column }) => {
          const [, offset, scale] = tracks.get(id)?.at(end) ?? [0, 0, 1];
          return scale
            ? [{ id, value, row: row + offset * down!, column: column + offset * right! }]
            : [];
        });

      expect(visibleAt(0).map(spot).sort()).toEqual(before.tiles.map(spot).sort());
      // Where tiles lie on one another, the youngest is on top.
      const top = new Map(
        visibleAt(-1)
          .sort((a, b) => a.id - b.id)
          .map((tile) => [`${tile.row},${tile.column}`, tile]),
      );
      expect([...top.values()].map(spot).sort()).toEqual(state.tiles.map(spot).sort());
      for (const track of tracks.values()) {
        const times = track.map(([time]) => time);
        expect(times).toEqual(times.toSorted((a, b) => a - b));
      }
    },
  );
  fc.assert(property, seeded(1000));
});

test('only a tile made by more than one link gets a flourish', () => {
  const board = [
    [2, 2, 2, 2],
    [2, 2, 8, 8],
    [8, 2, 2, 4],
  ];
  const state = gameReducer(createGame({ board }), { type: 'move', direction: 'left' });
  const { chains } = timelineOf(state, state.events!);
  expect(chains.map(({ tile, merges }) => [tile.value, merges])).toEqual([
    [8, 3],
    [16, 3],
  ]);
});
