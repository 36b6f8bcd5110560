import { fileURLToPath } from 'node:url';
import { run } from '../../../tools/workspace.js';

// A process each, so that what the compiler learns in one benchmark does not colour the next.
for (const name of ['reducer', 'queries', 'session', 'simulator']) {
  run('tsx', [fileURLToPath(new URL(`${name}.ts`, import.meta.url))]);
}
