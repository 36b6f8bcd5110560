import type { DailyResult } from '../../data/daily.js';
import type { Day } from '../../data/days.js';
import { grouped, type Locale } from '../../locales/index.js';

/** Each square stands for the tiles up to its number. */
const squares = [
  { most: 0, square: '⬛' },
  { most: 4, square: '⬜' },
  { most: 16, square: '🟩' },
  { most: 64, square: '🟦' },
  { most: 256, square: '🟪' },
  { most: 1024, square: '🟥' },
];

function squareFor(tile: number): string {
  return squares.find(({ most }) => tile <= most)?.square ?? '🟨';
}

/** A day's result for pasting into a chat: the figures, the last board as squares, and the link. */
export function resultText(
  day: Day,
  result: DailyResult,
  t: Locale['daily'],
  address: string,
): string {
  const { score, moves, tile, attempt, board = [], assisted } = result;
  const figures = t.resultFigures({
    score: grouped(score),
    tile: String(tile),
    moves: grouped(moves),
    attempt: String(attempt),
  });
  return [
    t.resultTitle(day),
    assisted ? `${figures} · ${t.helped}` : figures,
    ...board.map((row) => row.map(squareFor).join('')),
    address,
  ].join('\n');
}
