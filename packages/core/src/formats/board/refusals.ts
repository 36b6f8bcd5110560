import type { BoardErrorReason, Result, TextError } from '../result.js';

export function failAt(fault: Omit<TextError, 'message'>, problem: string): Result<never> {
  const { row = 0, column = 0 } = fault;
  const message = `Row ${row + 1}, column ${column + 1}: ${problem}`;
  return { ok: false, error: { ...fault, row, column, message } };
}

/** A doubt about the whole text points to the first cell, since `ambiguous` promises a place. */
export function ambiguous(message: string, reason?: BoardErrorReason): Result<never> {
  const error = { code: 'ambiguous', message, row: 0, column: 0 } as const;
  return { ok: false, error: reason ? { ...error, reason } : error };
}

export function twoBoards(): Result<never> {
  return ambiguous('The text seems to hold more than one board. Keep only one.', 'two-boards');
}

export function notABoard(reason: BoardErrorReason, message: string): Result<never> {
  return { ok: false, error: { code: 'not-a-board', reason, message } };
}

/** A piece of the user's text, short enough for a message. */
export function quoted(text: string): string {
  return `"${text.trim().slice(0, 20)}"`;
}
