import type { GameState } from '../game/state.js';
import { isCellValue } from '../rules/board.js';
import type { Direction } from '../rules/direction.js';
import { isRecord, isWholeBetween, refuse } from '../rules/errors.js';
import { resolveRules } from '../rules/rules.js';
import { suggestMove, type SearchOptions } from './search/suggest.js';

/** A message that asks a worker for a move. The answer carries the same `id`. */
export type SolverRequest = { id: number; state: GameState; options?: SearchOptions | undefined };

/** A worker's answer: what `suggestMove` gave, or why the request was refused. */
export type SolverResponse =
  { id: number; direction: Direction | null } | { id: number; error: string };

/** Checks as much of a state as a search reads. */
function isSearchable(state: unknown): state is GameState {
  if (!isRecord(state) || !isRecord(state.rules) || !Array.isArray(state.tiles)) return false;
  const { rules, status, tiles } = state;
  const resolved = resolveRules(rules);
  return (
    Object.entries(resolved).every(([name, value]) => rules[name] === value) &&
    (status === 'playing' || status === 'won' || status === 'lost') &&
    tiles.every(
      (tile: unknown) =>
        isRecord(tile) &&
        isWholeBetween(tile.row, 0, resolved.rows - 1) &&
        isWholeBetween(tile.column, 0, resolved.columns - 1) &&
        // Merges can go beyond what a prepared board may hold.
        (isCellValue(tile.value) || isWholeBetween(tile.value, 2 ** 53, 2 ** 64)),
    )
  );
}

function answer(id: number, state: unknown, options: unknown = {}): SolverResponse {
  try {
    if (!isSearchable(state)) refuse('invalid-option', 'state', state, 'a game state');
    if (!isRecord(options)) refuse('invalid-option', 'options', options, 'an object');
    return { id, direction: suggestMove(state, options) };
  } catch (error) {
    return { id, error: error instanceof Error ? error.message : String(error) };
  }
}

/**
 * Answers each {@link SolverRequest} that reaches `scope` with a {@link SolverResponse}, in order.
 * A message with no numeric `id` is ignored. Pass `self` in a Web Worker, or a port in Node.
 */
export function serveSolver(scope: {
  addEventListener(type: 'message', listener: (event: object) => void): void;
  postMessage(message: SolverResponse): void;
}): void {
  scope.addEventListener('message', (event) => {
    const data = 'data' in event && event.data;
    // A window hears its own messages, so answering an error would never end.
    if (!isRecord(data) || typeof data.id !== 'number' || 'error' in data) return;
    scope.postMessage(answer(data.id, data.state, data.options));
  });
}
