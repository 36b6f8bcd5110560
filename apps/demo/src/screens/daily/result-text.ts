import type { DailyResult } from '../../data/daily.js';
import type { Day } from '../../data/days.js';
import { grouped, locales, type Language } from '../../locales/index.js';

/** Each square stands for the tiles up to its number. */
const squares = [
  [4, '⬜'],
  [16, '🟩'],
  [64, '🟦'],
  [256, '🟪'],
  [1024, '🟥'],
] as const;

function squareFor(tile: number): string {
  return tile ? (squares.find(([most]) => tile <= most)?.[1] ?? '🟨') : '⬛';
}

/** A day's result for pasting into a chat: the figures, the last board as squares, and the link. */
export function resultText(
  day: Day,
  result: DailyResult,
  language: Language,
  address: string,
): string {
  const { score, moves, attempt, board } = result;
  const tile = Math.max(...board.flat());
  return [
    locales[language].daily.resultLines({
      day,
      score: grouped(score),
      tile: String(tile),
      moves: grouped(moves),
      attempt: String(attempt),
    }),
    ...board.map((row) => row.map(squareFor).join('')),
    address,
  ].join('\n');
}
