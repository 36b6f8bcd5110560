// What earlier releases stored, which every later one must open. Never record these again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Position {
  board: string;
  score: number;
}

export const readRecorded = (name: string) => readFileSync(join(import.meta.dirname, name), 'utf8');

/** Links and storage from 1.0.0. */
export const recorded: {
  links: Record<'replay' | 'challenge' | 'play' | 'daily', Position & { link: string }>;
  games: Record<string, Position>;
  storage: Record<string, string>;
} = JSON.parse(readRecorded('recorded-v1.json'));

/** What the statistics screen of 1.1.0 showed. */
export interface Shown {
  modes: Record<string, { games: number; wins: number; best: number; bars: unknown[] }>;
  daily: { days: number; best: number };
  /** Each row's tile, score, outcome and facts. */
  past: string[];
}

/**
 * A browser that went from 1.0.0 to 1.1.0 and played on. It exported the first file, which a second
 * browser imported. It then imported that browser's file, and exported the third.
 */
export const recordedPlay = (): {
  browser: { storage: Record<string, string>; games: { id: string }[]; shown: Shown };
  files: { file: object; shown: Shown }[];
  shownFor: Record<'recorded-v1.json' | 'recorded-backup-v1.json', Shown>;
} => JSON.parse(readRecorded('recorded-1.1.0.json'));

export const written = (board: number[][]) => board.map((row) => row.join(' ')).join(' / ');
