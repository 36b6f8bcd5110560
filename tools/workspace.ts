import { execaSync } from 'execa';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Alias } from 'vite';
import { writeTileStyles } from './tile-styles.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program with its output shown, and ends this one if it fails. */
export function run(program: string, args: readonly string[], cwd: string = root): void {
  // Node's own execFile cannot start pnpm, npm or tsc on Windows, where they are .cmd files.
  const result = execaSync(program, args, { cwd, stdio: 'inherit', reject: false });
  if (!result.failed) return;
  console.error(result.shortMessage);
  process.exit(result.exitCode ?? 1);
}

/** A module that users can import. */
export interface Entry {
  readonly name: string;
  /** Its built declarations, from the package's folder. */
  readonly types: string;
}

export interface Package {
  /** Its name without the scope, which is also its folder's. */
  readonly name: string;
  readonly version: string;
  readonly folder: string;
  readonly entries: readonly Entry[];
}

interface Manifest {
  version: string;
  exports: Record<string, { types: string }>;
}

export function readPackage(name: string): Package {
  const folder = join(root, 'packages', name);
  const manifest: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const entries = Object.entries(manifest.exports)
    .filter(([path]) => !posix.extname(path))
    .map(([path, { types }]) => ({ name: posix.join('@2048', name, path), types }));
  return { name, version: manifest.version, folder, entries };
}

/** What is released. */
export const packages: readonly Package[] = readdirSync(join(root, 'packages'))
  .filter((name) => existsSync(join(root, 'packages', name, 'package.json')))
  .map(readPackage);

/** The Markdown files that users read, from the root. */
export function manualPages(): string[] {
  const docs = readdirSync(join(root, 'docs')).filter((file) => file.endsWith('.md'));
  return [
    'README.md',
    ...packages.map(({ name }) => `packages/${name}/README.md`),
    ...docs.map((file) => `docs/${file}`),
  ];
}

const { compilerOptions }: { compilerOptions: { paths: Record<string, [string]> } } = JSON.parse(
  readFileSync(join(root, 'tsconfig.base.json'), 'utf8'),
);

// Part of the stylesheet is generated, and whatever reads the sources passes through here.
writeTileStyles();

/** Points each public entry at its source, so that the demo and the tests never see a stale build. */
export const sourceAliases: Alias[] = Object.entries(compilerOptions.paths).map(
  ([entry, [file]]) => ({
    // A query such as ?inline may follow.
    find: new RegExp(`^${entry}(?=$|\\?)`),
    replacement: join(root, file),
  }),
);
