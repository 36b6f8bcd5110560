import { fileURLToPath } from 'node:url';
import { run } from '../../../tools/workspace.js';

const benchmarks = [
  ['reducer'],
  ['queries'],
  ['session'],
  ['simulator'],
  ['exact', 'chain'],
  ['exact', 'classic'],
  ['review'],
  ['depth'],
  ['forced-win'],
  ['move-limit'],
] as const;

// A process each, so that what the compiler learns in one benchmark does not colour the next.
for (const [name, ...options] of benchmarks) {
  run('tsx', [fileURLToPath(new URL(`${name}.ts`, import.meta.url)), ...options]);
}
