import type { BoardErrorReason, Result, TextErrorCode } from '../result.js';

interface Fault {
  readonly code: TextErrorCode;
  readonly reason?: BoardErrorReason;
  readonly row: number;
  readonly column: number;
}

export function failAt(fault: Fault, problem: string): Result<never> {
  const message = `Row ${fault.row + 1}, column ${fault.column + 1}: ${problem}`;
  return { ok: false, error: { ...fault, message } };
}

/** A wholly blank row or column at the edge: what `ambiguous` means when it has no reason. */
export function blankEdge(row: number, column: number, problem: string): Result<never> {
  return failAt({ code: 'ambiguous', row, column }, problem);
}

const strayAdvice = 'is all blank, which may be stray separators. Remove them, or fill it with 0.';

export function blankRow(row: number): Result<never> {
  return blankEdge(row, 0, `this row ${strayAdvice}`);
}

export function blankColumn(column: number): Result<never> {
  return blankEdge(0, column, `this column ${strayAdvice}`);
}

export function unclearBlanks(row: number, column: number, problem: string): Result<never> {
  return failAt({ code: 'ambiguous', reason: 'unclear-blanks', row, column }, problem);
}

export function unclearBullets(): Result<never> {
  return unclearBlanks(0, 0, "this column may be a list's bullets. Remove it, or fill it with 0.");
}

export function unclearRow(row: number, problem: string): Result<never> {
  return failAt({ code: 'ambiguous', reason: 'unclear-row', row, column: 0 }, problem);
}

/** A doubt about the whole text points to the first cell, since `ambiguous` promises a place. */
function unclearText(reason: BoardErrorReason, message: string): Result<never> {
  return { ok: false, error: { code: 'ambiguous', reason, message, row: 0, column: 0 } };
}

export function twoBoards(): Result<never> {
  return unclearText(
    'two-boards',
    'The text seems to hold more than one board. Keep only one, with nothing between its rows.',
  );
}

export function strayRow(): Result<never> {
  return unclearText(
    'unclear-row',
    'A row stands outside the list that holds the others. Move it into the list, or remove it.',
  );
}

export function unclearOrder(): Result<never> {
  return unclearText(
    'unclear-order',
    'This code may list columns, or rearrange its cells. Paste the rows that it prints.',
  );
}

export function notABoard(reason: BoardErrorReason, message: string): Result<never> {
  return { ok: false, error: { code: 'not-a-board', reason, message } };
}
