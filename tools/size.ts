// Bundles each import that has a size alarm as a host's build would, without React, for size-limit to weigh.
import { buildSync } from 'esbuild';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { root, run, sourceAliases } from './workspace.js';

const cache = join(root, 'node_modules/.cache/size');

const hosts = {
  game: `import { Game2048 } from '@2048/react';
    import '@2048/react/styles.css';
    self.G = Game2048;`,
  hook: `import { useGame } from '@2048/react';
    self.G = useGame;`,
  reducer: `import { createGame, gameReducer } from '@2048/core';
    self.G = [createGame, gameReducer];`,
  solver: `import * as solver from '@2048/core/solver';
    self.G = solver;`,
};

for (const [name, code] of Object.entries(hosts)) {
  const folder = join(cache, name);
  const input = join(folder, 'host.js');
  mkdirSync(folder, { recursive: true });
  writeFileSync(input, code);
  await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    build: {
      assetsDir: '',
      rolldownOptions: {
        input,
        external: [/^react($|\/)/],
        // What a page loads at once is named after its entry, `host`.
        output: { chunkFileNames: 'later-[name].js' },
      },
    },
  });
}

// esbuild drops less unused code than Vite does.
buildSync({
  stdin: { contents: hosts.game, resolveDir: root },
  outdir: join(cache, 'game/esbuild'),
  tsconfig: join(root, 'tsconfig.base.json'),
  bundle: true,
  minify: true,
  format: 'esm',
  external: ['react'],
});

run('size-limit', []);
