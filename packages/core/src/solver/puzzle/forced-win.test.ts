import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyPuzzle, play, tilesAfter } from '../../../test/literal-search.js';
import { level, move, seeded, thrownBy } from '../../../test/support.js';
import {
  createGame,
  gameReducer,
  legalMoves,
  movesLeft,
  type Direction,
  type GameState,
  type Placement,
  type Rules,
} from '../../index.js';
import { findForcedWin, worstTile } from '../index.js';

const winsBy = (state: GameState, direction: Direction, moves: number): boolean =>
  tilesAfter(state, direction).every((tile) => {
    const next = play(state, direction, tile);
    if (next.status === 'won') return true;
    return moves > 1 && legalMoves(next).some((reply) => winsBy(next, reply, moves - 1));
  });

function literalWin(state: GameState, maxMoves: number) {
  for (let moves = 1; moves <= maxMoves; moves++) {
    const directions = legalMoves(state).filter((first) => winsBy(state, first, moves));
    if (directions.length > 0) return { moves, directions };
  }
  return null;
}

describe('findForcedWin', () => {
  test('agrees with a literal search, on any level', () => {
    const lengths = new Set<number | undefined>();
    fc.assert(
      fc.property(anyPuzzle, (state) => {
        const win = findForcedWin(state);
        expect(win).toEqual(literalWin(state, movesLeft(state)!));
        lengths.add(win?.moves);
      }),
      seeded(500),
    );
    expect(lengths).toEqual(new Set([undefined, 1, 2, 3, 4, 5]));
  });

  // Each move makes one merge, from the 2s up.
  const ladder = (more: Partial<Rules>) =>
    createGame(level('32 16 8 4 2 2 / . . . . . .', { merge: 'classic', target: 64, ...more }));

  test('looks as far as the moves that are left, or else four', () => {
    const win = { moves: 5, directions: ['left', 'right'] };
    expect(findForcedWin(ladder({}))).toBeNull();
    expect(findForcedWin(ladder({}), { maxMoves: 5 })).toEqual(win);
    expect(findForcedWin(ladder({ moveLimit: 100 }))).toEqual(win);
    expect(findForcedWin(ladder({ moveLimit: 4 }), { maxMoves: 6 })).toBeNull();
  });

  test('a game that is won has no win left to find', () => {
    const won = move(createGame(level('4 4 / 4 4', { merge: 'classic', target: 8 })), 'left');
    expect(findForcedWin(won)).toBeNull();
    expect(findForcedWin(gameReducer(won, { type: 'continue' }))).toBeNull();
  });

  test('a position with too many ways to go on is refused', () => {
    const picture = '64 32 16 8 4 2 2 .' + '/ . . . . . . . .'.repeat(7);
    const state = createGame(level(picture, { merge: 'classic', target: 128, moveLimit: 6 }));
    expect(thrownBy(() => findForcedWin(state))).toMatchObject({
      code: 'search-limit',
      message: expect.stringContaining('6 moves'),
    });
  });

  test.each([0, 7, 1.5, NaN])('a maxMoves of %d is refused', (maxMoves) => {
    expect(thrownBy(() => findForcedWin(ladder({}), { maxMoves })).code).toBe('invalid-option');
  });
});

describe('worstTile', () => {
  test('leaves no forced win, or else the longest, on any level', () => {
    let delays = 0;
    fc.assert(
      fc.property(anyPuzzle, (state) => {
        for (const direction of legalMoves(state)) {
          const movesToWin = (tile: Placement) => {
            const next = play(state, direction, tile);
            if (next.status === 'won') return 0;
            return literalWin(next, movesLeft(next)!)?.moves ?? Infinity;
          };
          const tiles = tilesAfter(state, direction);
          const lengths = tiles.map(movesToWin);
          const worst = worstTile(state, direction);
          expect(tiles).toContainEqual(worst);
          expect(movesToWin(worst)).toBe(Math.max(...lengths));
          if (Math.min(...lengths) < movesToWin(worst) && movesToWin(worst) < Infinity) delays++;
        }
      }),
      seeded(120),
    );
    expect(delays).toBeGreaterThan(3);
  });

  test('ends the game where it can', () => {
    const state = createGame(level('. 8 16 / 2 32 8', { target: null }));
    expect(worstTile(state, 'up')).toEqual({ row: 1, column: 0, value: 4 });
  });

  test('a blocked move is refused, and the legal ones are named', () => {
    expect(thrownBy(() => worstTile(createGame(level('2 . / . .')), 'up'))).toMatchObject({
      code: 'invalid-direction',
      message: 'direction must be a legal move (down, right), but it is "up".',
    });
  });
});
