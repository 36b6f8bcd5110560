import type { GameState } from '../../game/state.js';
import { isCellValue } from '../../rules/board.js';
import type { Direction } from '../../rules/direction.js';
import { isRecord, isWholeBetween, type GameErrorCode } from '../../rules/errors.js';
import { isObstacle } from '../../rules/obstacles.js';
import type { Placement } from '../../rules/placement.js';
import { resolveRules } from '../../rules/rules.js';
import type { Session } from '../../session/session.js';
import type { ForcedWin, ForcedWinOptions } from '../puzzle/forced-win.js';
import type { MoveReview } from '../review/review.js';
import type { MoveValue, SearchOptions } from '../search/suggest.js';

/** A message that asks a worker for a move. The answer carries the same `id`. */
export type SolverRequest = {
  id: number;
  state: GameState;
  options?: SearchOptions | undefined;
  /** Whether the answer is to have `values` and `exact` too. */
  withValues?: boolean | undefined;
};

/** A worker's answer: the best move, or why the request was refused. */
export type SolverResponse =
  | {
      id: number;
      direction: Direction | null;
      /** Every legal move, best first. */
      values?: MoveValue[];
      /** Whether the values are true chances of winning. */
      exact?: boolean;
    }
  | { id: number; error: string; code?: GameErrorCode };

/** A message that starts a review in a worker, or that stops the one with the id `cancel`. */
export type ReviewRequest = { id: number; session: Session } | { cancel: number };

/** One of a review's answers. The last has a `progress` of 1, or an `error`. */
export type ReviewResponse =
  | {
      id: number;
      /** Those since the last answer. There may be none. */
      moves: MoveReview[];
      progress: number;
      /** What `canJudge` says of the game's rules. */
      judged: boolean;
    }
  | { id: number; error: string; code?: GameErrorCode };

/** A message that has a worker call `findForcedWin` or `worstTile`. `{ cancel: id }` stops it. */
export type PuzzleRequest =
  | { id: number; state: GameState; findForcedWin: ForcedWinOptions }
  | { id: number; state: GameState; worstTile: Direction };

/** What `findForcedWin` or `worstTile` gave, or why the request was refused. */
export type PuzzleResponse =
  | { id: number; win: ForcedWin | null }
  | { id: number; tile: Placement }
  | { id: number; error: string; code?: GameErrorCode };

/** Checks as much of a state as a search reads. */
export function isSearchable(state: unknown): state is GameState {
  if (!isRecord(state) || !isRecord(state.rules) || !Array.isArray(state.tiles)) return false;
  const { rules, status, tiles, internal } = state;
  const resolved = resolveRules(rules);
  return (
    Object.entries(resolved).every(
      ([name, value]) => JSON.stringify(rules[name]) === JSON.stringify(value),
    ) &&
    isRecord(internal) &&
    (status === 'playing' || status === 'won' || status === 'lost') &&
    tiles.every(
      (tile: unknown) =>
        isRecord(tile) &&
        isWholeBetween(tile.row, 0, resolved.rows - 1) &&
        isWholeBetween(tile.column, 0, resolved.columns - 1) &&
        !isObstacle(resolved, tile.row, tile.column) &&
        // Merges can go beyond what a prepared board may hold.
        (isCellValue(tile.value) || isWholeBetween(tile.value, 2 ** 53, 2 ** 64)),
    )
  );
}
