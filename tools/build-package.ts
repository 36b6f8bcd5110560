// Builds the package in the current folder. tsc, unlike a bundler, keeps each 'use client'.
// Start it with `node --import tsx`: the tsx command opens a socket, whose path is too long in the
// folder where pnpm builds a package from git.
import { buildSync } from 'esbuild';
import { copyFileSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './workspace.js';

rmSync('dist', { recursive: true, force: true });
run('tsc', ['--project', 'tsconfig.build.json'], '.');

// An install from a subfolder of the repository takes nothing from above it.
copyFileSync(join(root, 'LICENSE'), 'LICENSE');

// One flat stylesheet also works from a <link>, with no bundler to follow the imports.
const stylesheet = 'src/styles/index.css';
if (existsSync(stylesheet)) {
  // The oldest Safari that we support needs prefixes.
  const target = 'safari17.5';
  const entryPoints = { styles: stylesheet, 'themes/warm': 'src/themes/warm.css' };
  buildSync({ entryPoints, bundle: true, target, outdir: 'dist' });
  // TypeScript 6 refuses an import that it finds no types for, even one with no names.
  writeFileSync('dist/styles.d.ts', 'export {};\n');
}
