// Rewrites src/solver/weights.ts. Every random number is seeded, so the result is always the same.
import { writeFileSync } from 'node:fs';
import type { Rules } from '../../src/index.js';
import { writeLessons } from './lessons.js';
import { fitStudent } from './student.js';
import { createTeacher, trainTeacher } from './teacher.js';

const lessonCount = 1.5e6;
const studySteps = 1e6;

const teacher = createTeacher();
const layers: string[] = [];

/** Carries on from the rule before. Both rules' `characters` must fit in the entry's 10 kB. */
function tune(merge: Rules['merge'], teacherTurns: number, characters: number): string {
  trainTeacher(teacher, merge, teacherTurns);
  console.log(`${merge}: writing lessons`);
  const lessons = writeLessons(teacher, merge, lessonCount);
  console.log(`${merge}: fitting the evaluator`);
  const { layer, regret } = fitStudent(lessons, studySteps, characters, layers);
  console.log(`${merge}: its choice in a lesson adds a risk of ${(100 * regret).toFixed(3)}%`);
  layers.push(layer);
  return layer;
}

writeFileSync(
  new URL('../../src/solver/weights.ts', import.meta.url),
  `// Written by \`npm run tune\`. The evaluator's \`addEncoded\` explains the format.

const classic =
  '${tune('classic', 100e6, 3200)}';

const chainChanges =
  '${tune('chain', 40e6, 1100)}';

/** For each rule, the layers that add up to its weights. */
export const weightLayers = { classic: [classic], chain: [classic, chainChanges] };
`,
);
