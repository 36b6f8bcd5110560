import { createGame, directions, gameReducer, type GameState, type Tile } from '@2048/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyBoard, anyLevel, level, picture, seeded } from '../../../core/test/support.js';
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

const anyPlainGame = fc
  .tuple(anyBoard, fc.constantFrom('chain' as const, 'classic' as const))
  .map(([board, merge]) => createGame({ board, rules: { merge }, seed: 1 }));

/** Crowded with small tiles, so that chains are common. */
const anyLevelGame = fc
  .tuple(anyLevel, fc.infiniteStream(fc.constantFrom(0, 2, 2, 4, 8)))
  .map(([rules, values]) => {
    const board = Array.from({ length: rules.rows }, () => [...values.take(rules.columns)]);
    for (const { row, column } of rules.obstacles ?? []) board[row]![column] = 0;
    return createGame({ board, rules, seed: 1 });
  });

test('a turn runs from the old position to the new, and no frame adds or drops a number', () => {
  const property = fc.property(
    fc.oneof(anyPlainGame, anyLevelGame),
    fc.constantFrom(...directions),
    (before, direction) => {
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
  fc.assert(property, seeded(400));
});

test('no tile ever touches or crosses an obstacle', () => {
  const property = fc.property(
    anyLevelGame,
    fc.constantFrom(...directions),
    (before, direction) => {
      const state = gameReducer(before, { type: 'move', direction });
      fc.pre(state.events !== null);
      const { tracks, ghosts } = turnTimeline(state, state.events);
      for (const tile of [...state.tiles, ...ghosts]) {
        const frames = tracks.get(tile.id) ?? [];
        const spans = (at: number, offsets: number[]) =>
          Math.min(...offsets) <= at && at <= Math.max(...offsets);
        const [downs, rights] = [frames.map(({ down }) => down), frames.map(({ right }) => right)];
        const met = (state.rules.obstacles ?? []).filter(
          ({ row, column }) => spans(row - tile.row, downs) && spans(column - tile.column, rights),
        );
        expect(met).toEqual([]);
      }
    },
  );
  fc.assert(property, seeded(200));
});

test('a chain closes up against an obstacle, and holds up no tile behind the next', () => {
  const before = createGame(level('. # 2 2 4 # . 8 / . . . . . . . .'));
  const state = gameReducer(before, { type: 'move', direction: 'left' });
  const topRowAt = (time: number) =>
    spots(seenAt(state, time).filter(({ id }) => id !== state.events!.newTile.id));
  expect(topRowAt(0.7)).toEqual(['4 at 0,2', '4 at 0,3', '8 at 0,6']);
  expect(topRowAt(2)).toEqual(['8 at 0,2', '8 at 0,6']);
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
