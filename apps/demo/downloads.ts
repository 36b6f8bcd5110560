// The files that the Embed page offers: the element's script, the warm theme and the tarballs.
import { execa } from 'execa';
import { copyFile, readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { packages, root } from '../../tools/workspace.js';

const tarballFolder = join(root, 'node_modules/.cache/downloads');

const files = [
  join(root, 'packages/element/dist/game-2048.js'),
  // The script's first line points to it.
  join(root, 'packages/element/dist/bundled-licenses.md'),
  join(root, 'packages/react/dist/themes/warm.css'),
  ...packages.map(({ name, version }) => join(tarballFolder, `2048-${name}-${version}.tgz`)),
];

/** They lie beside the site's page. */
export const downloadNames = files.map((file) => basename(file));

/** Builds the packages, which writes all of the files. */
async function pack(): Promise<void> {
  const env = { NODE_ENV: 'production' };
  await execa('npm', ['run', 'pack', '--', tarballFolder], { cwd: root, env, stdio: 'inherit' });
}

/** Adds the downloads to a build. In development, they are made when the first is asked for. */
export function downloads(): Plugin {
  return {
    name: 'downloads',

    async writeBundle({ dir = '' }) {
      await pack();
      for (const file of files) await copyFile(file, resolve(dir, basename(file)));
    },

    configureServer({ middlewares }) {
      let packed: Promise<void> | undefined;
      middlewares.use(({ url }, response, next) => {
        const file = files.find((known) => url === `/${basename(known)}`);
        if (!file) return next();
        packed ??= pack();
        packed.then(async () => response.end(await readFile(file))).catch(next);
      });
    },
  };
}
