// Bundles each budgeted import as a host's Vite build would, without React, for size-limit to weigh.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { root, run, sourceAliases } from './workspace.js';

const hosts = {
  game: `import { Game2048 } from '@2048/react';
    import '@2048/react/styles.css';
    self.G = Game2048;`,
  reducer: `import { createGame, gameReducer } from '@2048/core';
    self.G = [createGame, gameReducer];`,
  solver: `import * as solver from '@2048/core/solver';
    self.G = solver;`,
};

for (const [name, code] of Object.entries(hosts)) {
  const folder = join(root, 'node_modules/.cache/size', name);
  const input = join(folder, 'host.js');
  mkdirSync(folder, { recursive: true });
  writeFileSync(input, code);
  await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    build: { assetsDir: '', rolldownOptions: { input, external: [/^react($|\/)/] } },
  });
}
run('size-limit', []);
