import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, run } from './workspace.js';

/** A folder that holds exactly what a user of the package gets. */
export interface StagedPackage {
  /** Its folder's name under `packages/`. */
  name: string;
  version: string;
  folder: string;
}

// The React package is compiled against the core's build, so the core comes first.
const packageNames = ['core', 'react'];

function stage(name: string, folder: string): StagedPackage {
  const project = join(root, 'packages', name);
  console.log(`Building packages/${name}`);
  run('pnpm', ['--silent', 'run', 'build'], project);
  for (const entry of ['dist', 'README.md', 'LICENSE']) {
    cpSync(join(project, entry), join(folder, entry), { recursive: true });
  }

  const manifest: { version: string; scripts?: unknown; devDependencies?: unknown } = JSON.parse(
    readFileSync(join(project, 'package.json'), 'utf8'),
  );
  // These only work in the workspace, and an install from git would try to use them.
  delete manifest.scripts;
  delete manifest.devDependencies;
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  return { name, version: manifest.version, folder };
}

/** Builds the packages afresh, into folders that last until the process ends. */
export function stagePackages(): StagedPackage[] {
  const parent = mkdtempSync(join(tmpdir(), '2048-packages-'));
  process.on('exit', () => rmSync(parent, { recursive: true, force: true }));
  return packageNames.map((name) => stage(name, join(parent, name)));
}
