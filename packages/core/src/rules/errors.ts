/**
 * Which argument a {@link GameError} is about, or `'search-limit'` for a position that is too much
 * work for the solver to search in full.
 */
export type GameErrorCode =
  | 'invalid-rules'
  | 'invalid-board'
  | 'invalid-seed'
  | 'invalid-score'
  | 'invalid-direction'
  | 'invalid-option'
  | 'search-limit';

/** Thrown for a programmer's mistake. The message names the value and what is allowed. */
export class GameError extends Error {
  override name = 'GameError';
  declare readonly code: GameErrorCode;

  constructor(code: GameErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Names the objects that are most easily passed in each other's place. */
export function kindOf(value: object): string | undefined {
  if ('tiles' in value) return 'a game state';
  if ('game' in value && 'cursor' in value) return 'a session';
  if ('copyFrom' in value) return 'a simulator';
  return 'ok' in value ? "a parser's result" : undefined;
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'bigint') return `${value}n`;
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  return isRecord(value) ? (kindOf(value) ?? 'an object') : String(value);
}

/** Throws "`name` must be `allowed`, but it is `value`". */
export function refuse(code: GameErrorCode, name: string, value: unknown, allowed: string): never {
  throw new GameError(code, `${name} must be ${allowed}, but it is ${describe(value)}.`);
}

export function isBetween(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && value >= least && value <= most;
}

export function isWholeBetween(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && isBetween(value, least, most);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
