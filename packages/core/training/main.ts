// Rewrites src/solver/evaluator/weights.ts. Every random number is seeded, so the result is always the same.
// It takes about 20 minutes on one core, and over 1 GB of memory.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Rules } from '../src/index.js';
import { fitStudent } from './fit.js';
import { writeLessons } from './lessons.js';
import { createTeacher, trainTeacher } from './teacher.js';

const lessonCount = 1.5e6;
const studySteps = 2.5e6;

const { cache } = parseArgs({ options: { cache: { type: 'string' } } }).values;
if (cache) mkdirSync(cache, { recursive: true });

const teacher = createTeacher();
const coursesTaken: string[] = [];
const layers: string[] = [];

/** Trains the teacher further, unless the cache holds the outcome of the same courses. */
function takeCourse(merge: Rules['merge'], turns: number): void {
  coursesTaken.push(`${merge}-${turns}`);
  const file = cache && join(cache, `${coursesTaken.join('-')}.bin`);
  if (file && existsSync(file)) return new Uint8Array(teacher.buffer).set(readFileSync(file));
  trainTeacher(teacher, merge, turns);
  if (file) writeFileSync(file, teacher);
}

/** Carries on from the rule before. Both rules' `characters` must fit in the entry's 10 kB. */
function tune(merge: Rules['merge'], courses: number[], characters: number): string {
  for (const turns of courses) takeCourse(merge, turns);
  console.log(`${merge}: writing lessons`);
  const lessons = writeLessons(teacher, merge, lessonCount);
  console.log(`${merge}: fitting the evaluator`);
  const { layer, regret } = fitStudent(lessons, studySteps, characters, layers);
  console.log(`${merge}: its choice in a lesson adds a risk of ${(100 * regret).toFixed(3)}%`);
  layers.push(layer);
  return layer;
}

writeFileSync(
  new URL('../src/solver/evaluator/weights.ts', import.meta.url),
  `// Written by \`npm run tune\`. The evaluator's \`addEncoded\` explains the format.

const classic =
  '${tune('classic', [100e6], 2850)}';

const chainChanges =
  '${tune('chain', [40e6, 60e6], 1300)}';

/** For each rule, the layers that add up to its weights. */
export const weightLayers = { classic: [classic], chain: [classic, chainChanges] };
`,
);
