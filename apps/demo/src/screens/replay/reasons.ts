import {
  directions,
  gameReducer,
  legalMoves,
  movesLeft,
  slide,
  toBoard,
  type Board,
  type Cell,
  type Direction,
  type GameState,
  type Rules,
} from '@2048/core';
import { largestTile } from '../../data/largest-tile.js';

/** A fact that holds after the played move and not after the other. The rules alone prove it. */
export type Reason =
  | { readonly kind: 'win' }
  | {
      readonly kind: 'end';
      /** How many new tiles it takes. */
      readonly turns: number;
      readonly playedRisk: number;
      readonly otherRisk: number;
    }
  | { readonly kind: 'corner' | 'wall' | 'merge'; readonly tile: number }
  | { readonly kind: 'room'; readonly playedCells: number; readonly otherCells: number };

/** Risks that are closer than this explain nothing. */
const leastRiskGap = 0.05;
/** A smaller tile is soon made again elsewhere. */
const leastTile = 32;
/** With more empty cells than this, room is not what a move lacks. */
const crowded = 3;
const leastRoomGap = 2;

/** The board after a move, before its new tile. */
export function boardAfter(state: GameState, direction: Direction): Board {
  return slide(toBoard(state), direction, state.rules).board;
}

function emptyCellsAfter(state: GameState, direction: Direction): Cell[] {
  const { obstacles = [] } = state.rules;
  return boardAfter(state, direction)
    .flatMap((values, row) => values.flatMap((value, column) => (value ? [] : { row, column })))
    .filter(({ row, column }) => !obstacles.some((at) => at.row === row && at.column === column));
}

function newTilesOf({ rules }: GameState): { value: number; chance: number }[] {
  const { newTiles, fourChance } = rules;
  const weights = Object.entries(newTiles ?? { 2: 1 - fourChance, 4: fourChance });
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  return weights
    .filter(([, weight]) => weight > 0)
    .map(([value, weight]) => ({ value: Number(value), chance: weight / total }));
}

/** Whether a legal move wins, whatever new tile follows. */
export function winsAtOnce(state: GameState, direction: Direction): boolean {
  const [cell] = emptyCellsAfter(state, direction);
  return newTilesOf(state).every(({ value }) => {
    const newTile = cell && { ...cell, value };
    return gameReducer(state, { type: 'move', direction, newTile }).status === 'won';
  });
}

/** The chance of being stuck within `turns` new tiles, if each later move is the safest. */
function riskOf(state: GameState, direction: Direction, turns: number): number {
  const cells = emptyCellsAfter(state, direction);
  // A turn fills one cell at most.
  if (cells.length > turns) return 0;
  let risk = 0;
  for (const { value, chance } of newTilesOf(state)) {
    for (const cell of cells) {
      const next = gameReducer(state, { type: 'move', direction, newTile: { ...cell, value } });
      if (next.status === 'won') continue;
      const risks = legalMoves(next).map((reply) => riskOf(next, reply, turns - 1));
      risk += (Math.min(1, ...risks) * chance) / cells.length;
    }
  }
  return risk;
}

function endReason(state: GameState, played: Direction, other: Direction): Reason | undefined {
  // Each further turn multiplies the work by the kinds of new tile.
  const affordable = newTilesOf(state).length <= 4 ? 3 : 1;
  // The last move of a limit ends the game whichever way it goes.
  const mostTurns = Math.min(affordable, (movesLeft(state) ?? Infinity) - 1);
  for (let turns = 1; turns <= mostTurns; turns++) {
    const playedRisk = riskOf(state, played, turns);
    const otherRisk = riskOf(state, other, turns);
    if (playedRisk - otherRisk >= leastRiskGap) {
      return { kind: 'end', turns, playedRisk, otherRisk };
    }
  }
  return undefined;
}

function cornersOf(board: Board): number[] {
  return [0, -1].flatMap((row) => [0, -1].map((column) => board.at(row)?.at(column) ?? 0));
}

function cornerReason(state: GameState, played: Direction, other: Direction): Reason | undefined {
  const tile = largestTile(state);
  const kept = cornersOf(boardAfter(state, other));
  const isKept = cornersOf(toBoard(state)).some((value, at) => value === tile && kept[at] === tile);
  // A tile that slides into another corner is still in one.
  const isOut = cornersOf(boardAfter(state, played)).every((value) => value < tile);
  return tile >= leastTile && isKept && isOut ? { kind: 'corner', tile } : undefined;
}

function edgesOf(board: Board): number[] {
  return board.flatMap((values, row) =>
    row % (board.length - 1) === 0 ? values : [values[0] ?? 0, values.at(-1) ?? 0],
  );
}

function wallReason(state: GameState, played: Direction, other: Direction): Reason | undefined {
  const tile = largestTile(state);
  const isAtWall = (board: Board): boolean => edgesOf(board).some((value) => value >= tile);
  const isKept = isAtWall(toBoard(state)) && isAtWall(boardAfter(state, other));
  const isOut = !isAtWall(boardAfter(state, played));
  return tile >= leastTile && isKept && isOut ? { kind: 'wall', tile } : undefined;
}

/** The largest tile that a move makes, or 0. */
function largestMerge(board: Board, direction: Direction, rules: Rules): number {
  const count = (within: Board, tile: number): number =>
    within.flat().filter((value) => value === tile).length;
  const after = slide(board, direction, rules).board;
  return Math.max(
    0,
    ...after.flat().filter((tile) => tile && count(after, tile) > count(board, tile)),
  );
}

function mergeReason(state: GameState, played: Direction, other: Direction): Reason | undefined {
  const { rules } = state;
  const tile = largestMerge(toBoard(state), other, rules);
  const after = boardAfter(state, played);
  // A merge that can still be made on the next move is only put off.
  const isMissed =
    largestMerge(toBoard(state), played, rules) < tile &&
    directions.every((next) => largestMerge(after, next, rules) < tile);
  return tile >= leastTile && isMissed ? { kind: 'merge', tile } : undefined;
}

function roomReason(state: GameState, played: Direction, other: Direction): Reason | undefined {
  const playedCells = emptyCellsAfter(state, played).length;
  const otherCells = emptyCellsAfter(state, other).length;
  const holds = playedCells <= crowded && otherCells - playedCells >= leastRoomGap;
  return holds ? { kind: 'room', playedCells, otherCells } : undefined;
}

/** A win or a loss that is in sight. It counts against `played` whatever the solver makes of it. */
export function outcomeReason(
  state: GameState,
  played: Direction,
  other: Direction,
): Reason | undefined {
  if (winsAtOnce(state, played)) return undefined;
  return winsAtOnce(state, other) ? { kind: 'win' } : endReason(state, played, other);
}

/** A fault in the board that `played` leaves. Good moves have them too, so it only explains a slip. */
export function shapeReason(
  state: GameState,
  played: Direction,
  other: Direction,
): Reason | undefined {
  return (
    cornerReason(state, played, other) ??
    wallReason(state, played, other) ??
    mergeReason(state, played, other) ??
    roomReason(state, played, other)
  );
}
