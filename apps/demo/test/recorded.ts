import { readFileSync } from 'node:fs';

interface Position {
  board: string;
  score: number;
}

/** Links and storage from the first release, which every later one must open. Never record it again. */
export const recorded: {
  links: Record<'replay' | 'challenge' | 'play' | 'daily', Position & { link: string }>;
  games: Record<string, Position>;
  storage: Record<string, string>;
} = JSON.parse(readFileSync(new URL('recorded-v1.json', import.meta.url), 'utf8'));

export const written = (board: number[][]) => board.map((row) => row.join(' ')).join(' / ');
