/**
 * Why a text could not be read. From both parsers: `too-long`. From `deserialize`: `not-a-save`,
 * `newer-version`, `truncated`, `damaged`. From `parseBoard`: `not-a-board`, `bad-cell`,
 * `bad-size`, `ragged`, `ambiguous`.
 */
export type TextErrorCode =
  | 'too-long'
  | 'not-a-save'
  | 'newer-version'
  | 'truncated'
  | 'damaged'
  | 'not-a-board'
  | 'bad-cell'
  | 'bad-size'
  | 'ragged'
  | 'ambiguous';

/** Why `parseBoard` refused a text, where the code alone does not say what to change. */
export type BoardErrorReason =
  | 'exponents'
  | 'hex-code'
  | 'two-boards'
  | 'unclear-blanks'
  | 'unclear-row'
  | 'unclear-order'
  | 'brackets'
  | 'original-save';

/** What is wrong with a text. */
export interface TextError {
  readonly code: TextErrorCode;
  /** A narrower cause than `code`. Later releases may add more, so fall back on the code. */
  readonly reason?: BoardErrorReason;
  /** In English, for the person who supplied the text. It counts rows and columns from 1. */
  readonly message: string;
  /** The row at fault in a board, from 0. */
  readonly row?: number;
  /** The column at fault in a board, from 0. */
  readonly column?: number;
}

/** What a parser gives. Outside text never makes one throw. */
export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: TextError };

export function fail(code: TextErrorCode, message: string): Result<never> {
  return { ok: false, error: { code, message } };
}

export function refuseIfTooLong(text: string, maxLength = 1_000_000): Result<never> | undefined {
  if (text.length <= maxLength) return undefined;
  return fail('too-long', `The text has over ${maxLength.toLocaleString('en')} characters.`);
}
