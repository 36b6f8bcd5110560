// How the parts of a save are spelled, in every version. See docs/contributing/save-format.md.
import { toBoard } from '../../game/queries.js';
import type { GameState } from '../../game/state.js';
import type { Board } from '../../rules/board.js';
import { directions } from '../../rules/direction.js';
import type { Rules } from '../../rules/rules.js';
import type { StepAction } from '../../session/history.js';

const digits = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-';

export const largestDigit = 63;

export function writeDigit(number: number): string {
  return digits.charAt(number);
}

/** Past the end of the text it gives 0. */
export function readDigit(text: string, index: number): number {
  return digits.indexOf(text.charAt(index));
}

export function escapeField(field: string | number): string {
  return String(field).replace(
    /[^\da-zA-Z]/g,
    (character) => `_${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function unescapeField(field: string): string {
  return field.replace(/_(....)/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** Three moves to a digit. Each is given as its index in `directions`. */
export function packMoves(moves: string): string {
  // A character's low two bits are its value, and past the end they read as 0.
  const at = (index: number): number => moves.charCodeAt(index) & 3;
  let packed = '';
  for (let index = 0; index < moves.length; index += 3) {
    packed += writeDigit(at(index) * 16 + at(index + 1) * 4 + at(index + 2));
  }
  return packed;
}

export function* unpackMoves(packed: string, count: number): Generator<StepAction> {
  for (let move = 0; move < count; move++) {
    const digit = readDigit(packed, Math.floor(move / 3));
    const shift = 4 - 2 * (move % 3);
    yield { type: 'move', direction: directions[(digit >> shift) & 3]! };
  }
}

/** A cell's power of two, or 0 if it is empty. */
export function exponentOf(value: number): number {
  return value.toString(2).length - 1;
}

export function valueOf(exponent: number): number {
  // `2 ** exponent` is not exact in every engine.
  return exponent > 0 ? Number(1n << BigInt(exponent)) : 0;
}

/** Lays out the exponents of a board's cells, which are numbered in reading order. */
export function boardOf({ rows, columns }: Rules, exponentAt: (cell: number) => number): Board {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => valueOf(exponentAt(row * columns + column))),
  );
}

/** A digit for each cell. */
export function packBoard(game: GameState): string {
  return toBoard(game).flat().map(exponentOf).map(writeDigit).join('');
}

export function unpackBoard(packed: string, rules: Rules): Board {
  return boardOf(rules, (cell) => readDigit(packed, cell));
}
