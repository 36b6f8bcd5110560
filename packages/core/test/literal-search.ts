// What the solver's tests need to search literally, on the reducer.
import fc from 'fast-check';
import {
  createGame,
  gameReducer,
  slide,
  toBoard,
  type Direction,
  type GameState,
  type Placement,
  type Rules,
} from '../src/index.js';
import { isObstacle } from '../src/rules/obstacles.js';
import { anyLevelUpTo, dice } from './support.js';

export const weightsOf = ({ newTiles, fourChance }: Rules): Record<number, number> =>
  newTiles ?? { 2: 1 - fourChance, 4: fourChance };

/** Every new tile that can follow a move. */
export function tilesAfter(state: GameState, direction: Direction): Placement[] {
  const { rules } = state;
  const weights = weightsOf(rules);
  const values = Object.keys(weights)
    .map(Number)
    .filter((value) => weights[value]! > 0);
  return slide(toBoard(state), direction, rules).board.flatMap((cells, row) =>
    cells.flatMap((taken, column) =>
      taken || isObstacle(rules, row, column)
        ? []
        : values.map((value) => ({ row, column, value })),
    ),
  );
}

export const play = (state: GameState, direction: Direction, newTile: Placement) =>
  gameReducer(state, { type: 'move', direction, newTile });

/** Crowded boards of small tiles, a few merges short of the goal. */
export const anyPuzzle = fc.tuple(anyLevelUpTo(3), fc.nat()).map(([given, seed]) => {
  const roll = dice(seed);
  const board = Array.from({ length: given.rows }, (_, row) =>
    Array.from({ length: given.columns }, (_, column) =>
      isObstacle(given, row, column) ? 0 : [0, 2, 2, 4, 4, 8, 16][roll(7)]!,
    ),
  );
  const rules = { ...given, target: [32, 32, 50, null][roll(4)] ?? null, moveLimit: 2 + roll(4) };
  return createGame({ rules, board, seed, score: roll(3) });
});
