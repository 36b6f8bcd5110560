// Finds the puzzles of the plan that are not in `found.ts` yet, and appends them. Each search is
// seeded with its puzzle's number, and counts its work, so every machine finds the same.
import { GameError } from '@2048/core';
import { writeFileSync } from 'node:fs';
import { found } from '../src/game/puzzle/found.js';
import { readPuzzle } from '../src/game/puzzle/notation.js';
import { compose, seeded } from './compose.js';
import { beautyOf, likeness } from './judge.js';
import { plan, type Order } from './plan.js';

/** It takes the best of so many sound candidates, or of those among so many tries. */
const shortlist = 30;
const enoughTries = 6000;
const mostTries = 200_000;

function judge(line: string, { theme }: Order): number | undefined {
  try {
    return beautyOf(readPuzzle(line), theme);
  } catch (error) {
    // Obstacles may cut the board in two, and a search may pass its bound.
    if (error instanceof GameError) return undefined;
    throw error;
  }
}

function find(order: Order, number: number, taken: ReadonlySet<string>): string {
  const draw = seeded(number);
  const sound: { line: string; beauty: number }[] = [];
  for (let tries = 0; sound.length < (tries < enoughTries ? shortlist : 3); tries++) {
    if (tries > mostTries) throw new Error(`Too few boards fit the plan for puzzle ${number}.`);
    const line = compose(order, draw);
    const beauty = line && judge(line, order);
    if (line && beauty && !taken.has(likeness(readPuzzle(line)))) sound.push({ line, beauty });
  }
  return sound.reduce((best, other) => (other.beauty > best.beauty ? other : best)).line;
}

function write(lines: readonly string[]): void {
  const rows = lines.map((line, index) => `  '${line}', // ${index + 1}\n`);
  writeFileSync(
    new URL('../src/game/puzzle/found.ts', import.meta.url),
    '// Written by puzzles/find.ts. Links and progress name a puzzle by its place here, so only append.\n' +
      `export const found: readonly string[] = [\n${rows.join('')}];\n`,
  );
}

const lines = [...found];
for (const order of plan.slice(lines.length)) {
  const taken = new Set(lines.map((line) => likeness(readPuzzle(line))));
  lines.push(find(order, lines.length + 1, taken));
  console.log(lines.length, lines.at(-1));
  write(lines);
}
