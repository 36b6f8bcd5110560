import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { stagePackages } from './stage-packages.js';
import { run } from './workspace.js';

const [target] = process.argv.slice(2);
if (!target) {
  console.error('Name the folder for the tarballs: npm run pack -- DIR');
  process.exit(2);
}

// npm runs scripts in the root; a relative folder means one beside where the command was typed.
const destination = resolve(process.env.INIT_CWD ?? '.', target);
mkdirSync(destination, { recursive: true });

const packages = stagePackages();
console.log(`Writing to ${destination}`);
for (const { folder } of packages) {
  run('npm', ['pack', folder, '--loglevel=warn', '--pack-destination', destination], folder);
}
