// Pairs the brackets of a text that may also hold prose.
import type { Result } from '../../result.js';
import { isPlainRow, splitCells } from '../cells.js';
import { notABoard } from '../refusals.js';

/** A pair of brackets: the places of the two, and the pairs directly inside. */
export interface Pair {
  readonly open: number;
  close: number;
  readonly children: Pair[];
}

const closerOf: Record<string, string> = { '[': ']', '(': ')', '{': '}' };

export function inside(text: string, pair: Pair): string {
  return text.slice(pair.open + 1, pair.close);
}

/** A bracket without a partner is harmless in prose, but beside cells it means that some are lost. */
function opensCells(text: string, pair: Pair): boolean {
  const holdsRow = pair.children.some(
    (child) => child.children.length === 0 && isPlainRow(splitCells(inside(text, child))),
  );
  const next = text.slice(pair.open, pair.open + 40);
  return holdsRow || /^[[{]\s*[\d[]|^\(\d+[, ]+\d/.test(next);
}

function closesCells(text: string, at: number): boolean {
  const before = text.slice(Math.max(0, at - 40), at + 1);
  return /[\d,\])}]\s*[\]}]$|[\d,] ?\d*\),?\s*\)$/.test(before);
}

/** Every pair in the text, inner ones first. */
export function pairBrackets(text: string): Result<Pair[]> {
  const pairs: Pair[] = [];
  const unclosed: Pair[] = [];
  // The first pattern steps over a smiley.
  for (const { 0: bracket, index } of text.matchAll(/:-?[()](?!\S)|[[\](){}]/g)) {
    const innermost = unclosed.at(-1);
    if (bracket in closerOf) {
      unclosed.push({ open: index, close: text.length, children: [] });
    } else if (innermost && closerOf[text[innermost.open]!] === bracket) {
      innermost.close = index;
      pairs.push(innermost);
      unclosed.pop();
      unclosed.at(-1)?.children.push(innermost);
    } else if (bracket.length === 1 && closesCells(text, index)) {
      return mismatch(`A "${bracket}" closes nothing`);
    }
  }
  const broken = unclosed.find((pair) => opensCells(text, pair));
  return broken ? mismatch(`A "${text[broken.open]}" is never closed`) : { ok: true, value: pairs };
}

function mismatch(problem: string): Result<never> {
  return notABoard('brackets', `${problem}. Copy the whole list, as in [[2, 0], [0, 4]].`);
}
