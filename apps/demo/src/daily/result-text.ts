import { grouped, translated } from '../settings/language.js';
import type { Language } from '../settings/settings.js';
import type { DailyResult } from './daily.js';
import type { Day } from './days.js';

const lines = translated(
  (day: Day, score: string, tile: number, moves: string, attempt: number) => [
    `2048 daily ${day}`,
    `Score ${score} · tile ${tile} · ${moves} moves · try ${attempt}`,
  ],
  (day, score, tile, moves, attempt) => [
    `2048 每日一局 ${day}`,
    `得分 ${score} · 最大方块 ${tile} · ${moves} 步 · 第 ${attempt} 次尝试`,
  ],
);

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
    ...lines[language](day, grouped(score), tile, grouped(moves), attempt),
    ...board.map((row) => row.map(squareFor).join('')),
    address,
  ].join('\n');
}
