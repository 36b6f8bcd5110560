import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Alias } from 'vite';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program with its output shown, and throws if it fails. */
export function run(program: string, args: readonly string[], cwd: string = root): void {
  execFileSync(program, args, { cwd, stdio: 'inherit' });
}

const { compilerOptions }: { compilerOptions: { paths: Record<string, [string]> } } = JSON.parse(
  readFileSync(resolve(root, 'tsconfig.base.json'), 'utf8'),
);

/** Points each public entry at its source, so that the demo and the tests never see a stale build. */
export const sourceAliases: Alias[] = Object.entries(compilerOptions.paths).map(
  ([entry, [file]]) => ({ find: new RegExp(`^${entry}$`), replacement: resolve(root, file) }),
);
