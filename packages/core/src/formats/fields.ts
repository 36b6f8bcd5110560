// How the parts of a save are spelled. docs/saves.md describes the format.
import { toBoard } from '../game/queries.js';
import type { GameState } from '../game/state.js';
import type { Board } from '../rules/board.js';
import type { Rules } from '../rules/rules.js';

const digits = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-';

export function escapeField(field: string | number): string {
  return String(field).replace(
    /[^\da-zA-Z]/g,
    (character) => `_${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function unescapeField(field: string): string {
  return field.replace(/_(....)/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** Three moves to a character. */
export function packMoves(moves: string): string {
  // A digit's low two bits are its value, and past the end they read as 0.
  const at = (index: number): number => moves.charCodeAt(index) & 3;
  let packed = '';
  for (let index = 0; index < moves.length; index += 3) {
    packed += digits[at(index) * 16 + at(index + 1) * 4 + at(index + 2)];
  }
  return packed;
}

export function unpackMoves(packed: string): string {
  return packed.replace(/./g, (digit) => digits.indexOf(digit).toString(4).padStart(3, '0'));
}

/** A character for each cell: its power of two, or 0 if it is empty. */
export function packBoard(game: GameState): string {
  return toBoard(game)
    .flat()
    .map((value) => digits[value.toString(2).length - 1])
    .join('');
}

export function unpackBoard(packed: string, { rows, columns }: Rules): Board {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const exponent = digits.indexOf(packed.charAt(row * columns + column));
      // `2 ** exponent` is not exact in every engine.
      return exponent > 0 ? parseInt('1' + '0'.repeat(exponent), 2) : 0;
    }),
  );
}
