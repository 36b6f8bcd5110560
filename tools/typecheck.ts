import { run } from './workspace.js';

for (const project of ['packages/core', 'packages/react', 'apps/demo', 'tools']) {
  run('tsc', ['--project', project]);
}
