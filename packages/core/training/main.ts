// Rewrites the evaluator's weights. Every random number is seeded, so the result is always the same.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Rules } from '../src/index.js';
import { fitStudent } from './fit.js';
import { LessonWriter } from './lessons.js';
import { practise } from './practice.js';
import { Teacher } from './teacher.js';

const lessonCount = 4e6;
const studySteps = 9e6;

const { cache } = parseArgs({ options: { cache: { type: 'string' } } }).values;
if (cache) mkdirSync(cache, { recursive: true });

const teacher = new Teacher();
const practised: string[] = [];
const layers: string[] = [];

/** Trains the teacher further, unless the cache holds the outcome of the same practice. */
function trainTeacher(merge: Rules['merge'], turns: number): void {
  practised.push(`${merge}-${turns}`);
  const file = cache && join(cache, `${practised.join('-')}.bin`);
  if (file && existsSync(file)) {
    new Uint8Array(teacher.memory.buffer).set(readFileSync(file));
    return;
  }
  practise(teacher, merge, turns);
  if (file) writeFileSync(file, teacher.memory);
}

interface Plan {
  /** The turns in each spell of practice. Each spell starts with large steps again. */
  readonly spells: readonly number[];
  /** Both rules' bytes count toward the size of the entry. */
  readonly bytes: number;
}

/** Carries on from the rule before. */
function tune(merge: Rules['merge'], { spells, bytes }: Plan): string {
  console.log(`${merge}: training the teacher`);
  for (const turns of spells) trainTeacher(merge, turns);
  console.log(`${merge}: writing lessons`);
  const lessons = new LessonWriter(teacher, merge).write(lessonCount);
  console.log(`${merge}: fitting the evaluator`);
  const { layer, regret } = fitStudent({ lessons, steps: studySteps, bytes, layers });
  console.log(`${merge}: its choice in a lesson adds a risk of ${(100 * regret).toFixed(3)}%`);
  layers.push(layer);
  return layer;
}

writeFileSync(
  new URL('../src/solver/evaluator/weights.ts', import.meta.url),
  `// Written by \`npm run tune\`. \`codec.ts\` explains the format.

const classic =
  '${tune('classic', { spells: [120e6, 200e6], bytes: 70_000 })}';

const chainChanges =
  '${tune('chain', { spells: [140e6], bytes: 32_000 })}';

/** For each rule, the layers that add up to its weights. */
export const weightLayers = { classic: [classic], chain: [classic, chainChanges] };
`,
);
