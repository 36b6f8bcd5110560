import { createGame, GameError, movesLeft, type GameState } from '@2048/core';
import { findForcedWin, worstTile } from '@2048/core/solver';
import type { PuzzleSolver } from '@2048/react/solver';
import { expect, test } from 'vitest';
import { createOpponent } from './opponent.js';

const board = [
  [0, 0, 8],
  [32, 8, 4],
  [16, 8, 2],
];
const level = (target: number, moveLimit: number) =>
  createGame({ board, rules: { target, moveLimit }, seed: 0 });

/** The real solver, with a bound that a search of more than `most` moves passes. */
function bounded(most: number, asked: (number | null)[] = []): PuzzleSolver {
  function check(state: GameState) {
    asked.push(movesLeft(state));
    if (movesLeft(state)! > most) throw new GameError('search-limit', 'Too open.');
    return state;
  }
  return {
    findForcedWin: async (state) => findForcedWin(check(state)),
    worstTile: async (state, direction) => worstTile(check(state), direction),
  };
}

test('a level is called hopeless only if all of its moves were searched', async () => {
  const { outlook } = createOpponent(bounded(Infinity));
  expect(await outlook(level(64, 3))).toMatchObject({ kind: 'sure' });
  expect(await outlook(level(256, 6))).toEqual({ kind: 'hopeless' });
  expect(await outlook(level(256, 7))).toEqual({ kind: 'open' });
  expect(await createOpponent(bounded(2)).outlook(level(64, 3))).toEqual({ kind: 'open' });
});

test('past the bound a move still gets its tile, and the next does not search so far', async () => {
  const asked: number[] = [];
  const opponent = createOpponent(bounded(3, asked));
  expect(await opponent.worstTile(level(64, 30), 'up')).toEqual(worstTile(level(64, 3), 'up'));
  await opponent.worstTile(level(64, 30), 'left');
  expect(asked).toEqual([6, 3, 3]);
});
