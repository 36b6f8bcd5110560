import { resolve } from 'node:path';
import { root, run } from './workspace.js';

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Name the folder for the tarballs: npm run pack -- DIR');
  process.exit(2);
}

// npm runs scripts in the root; a relative folder means one beside where the command was typed.
const destination = resolve(process.env.INIT_CWD ?? '.', folder);
for (const name of ['core', 'react']) {
  const project = resolve(root, 'packages', name);
  run('pnpm', ['run', 'build'], project);
  run('pnpm', ['pack', '--pack-destination', destination], project);
}
