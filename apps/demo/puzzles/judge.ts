// What makes a candidate a puzzle, and a good one.
import { createGame, gameReducer, legalMoves } from '@2048/core';
import type { Direction, GameState, TurnEvents } from '@2048/core';
import { findForcedWin, worstTile } from '@2048/core/solver';
import { chainLength } from '../src/game/chains.js';
import type { Puzzle } from '../src/game/puzzle/notation.js';
import type { Theme } from './plan.js';

function transposed(rows: number[][]): number[][] {
  const [first = []] = rows;
  return first.map((_, column) => rows.map((row) => row[column] ?? 0));
}

/** The same text for puzzles that differ only by a turn, a mirror or a factor. */
export function likeness({ rules, board }: Puzzle): string {
  const isObstacle = (row: number, column: number): boolean =>
    rules.obstacles.some((cell) => cell.row === row && cell.column === column);
  let view = board.map((values, row) =>
    values.map((value, column) => (isObstacle(row, column) ? -1 : value / rules.target)),
  );
  const views: string[] = [];
  // Four mirrorings and four transpositions, in turn, pass through all eight symmetries.
  for (let step = 0; step < 8; step++) {
    view = step % 2 ? view.toReversed() : transposed(view);
    views.push(view.join('/'));
  }
  return views.sort().join('|');
}

interface Turn {
  readonly events: TurnEvents;
  /** Whether no other move would have won. */
  readonly isOnlyMove: boolean;
}

/** The winning moves against the worst tiles. */
export function solutionOf(start: GameState): Turn[] {
  const turns: Turn[] = [];
  for (let state = start; state.status === 'playing';) {
    const [direction, other] = findForcedWin(state)?.directions ?? [];
    if (!direction) return [];
    state = gameReducer(state, { type: 'move', direction, newTile: worstTile(state, direction) });
    if (state.events) turns.push({ events: state.events, isOnlyMove: !other });
  }
  return turns;
}

/** How much a move seems to gain: the sum of the tiles that it makes. */
function lure(state: GameState, direction: Direction): number {
  const merges = gameReducer(state, { type: 'move', direction }).events?.merges ?? [];
  return merges.reduce((sum, { tile }) => sum + tile.value, 0);
}

/** Higher is better. There is none unless it is a sound puzzle, with a chain and this theme. */
export function beautyOf(puzzle: Puzzle, theme: Theme): number | undefined {
  const start = createGame({ ...puzzle, seed: 0 });
  const legal = legalMoves(start);
  if (legal.length < 3) return undefined;
  const win = findForcedWin(start);
  if (win?.moves !== puzzle.rules.moveLimit || win.directions.length > 1) return undefined;

  const turns = solutionOf(start);
  const chains = turns.map(({ events }) => chainLength(events));
  const finale = chains.at(-1) ?? 0;
  const first = Math.max(...win.directions.map((direction) => lure(start, direction)));
  const hasDecoy = legal.some((direction) => lure(start, direction) > first);
  // In one move nothing gains more than the win, so there a decoy is a merge across it.
  const merging = legal.filter((direction) => lure(start, direction) > 0).length;
  const fits = {
    chain: finale >= 2,
    decoy: win.moves === 1 ? merging === 4 : hasDecoy,
    quiet: first === 0,
  };
  if (!fits[theme] || Math.max(...chains) < 2) return undefined;

  return (
    3 * finale +
    Math.max(...chains) +
    (theme === 'quiet' && hasDecoy ? 3 : 0) +
    turns.filter(({ isOnlyMove }) => isOnlyMove).length +
    new Set(turns.map(({ events }) => events.direction)).size +
    legal.length -
    start.tiles.length / 3
  );
}
