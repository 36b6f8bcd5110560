// The largest game that is solved exactly. Memory is the whole process's, so a run takes one rule.
import { createGame } from '../src/index.js';
import { perfectPlayFor } from '../src/solver/exact/exact-solver.js';
import { cpuMs, median } from './race.js';

const merge = process.argv[2] === 'classic' ? 'classic' : 'chain';
const state = createGame({ rules: { rows: 3, columns: 3, target: 256, merge }, seed: 1 });

const bytesBefore = process.memoryUsage.rss();
const solving = perfectPlayFor(state.rules)!.winChance(state);
const slices: number[] = [];
let step!: IteratorResult<undefined, number>;
do slices.push(cpuMs(() => (step = solving.next())));
while (!step.done);
const megabytes = (1024 * process.resourceUsage().maxRSS - bytesBefore) / 1e6;
const seconds = slices.reduce((sum, ms) => sum + ms) / 1000;

console.log(
  `3×3 to 256, ${merge}: solved in ${seconds.toFixed(1)} s and ${megabytes.toFixed(0)} MB at the peak, ` +
    `in slices of ${median(slices).toFixed(1)} ms (the longest ${Math.max(...slices).toFixed(0)} ms); ` +
    `this start wins ${(100 * step.value).toFixed(2)}%`,
);
