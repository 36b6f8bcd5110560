import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packages, run, type Package } from './workspace.js';

function stage(project: Package, folder: string): Package {
  for (const entry of ['dist', 'README.md', 'LICENSE']) {
    cpSync(join(project.folder, entry), join(folder, entry), { recursive: true });
  }

  const manifest: { scripts?: unknown; devDependencies?: unknown } = JSON.parse(
    readFileSync(join(project.folder, 'package.json'), 'utf8'),
  );
  // These only work in the workspace, and an install from git would try to use them.
  delete manifest.scripts;
  delete manifest.devDependencies;
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  return { ...project, folder };
}

/**
 * Builds the packages afresh, and copies exactly what a user gets to folders that last until the
 * process ends.
 */
export function stagePackages(): Package[] {
  run('pnpm', ['run', 'build']);
  const parent = mkdtempSync(join(tmpdir(), '2048-packages-'));
  process.on('exit', () => rmSync(parent, { recursive: true, force: true }));
  return packages.map((project) => stage(project, join(parent, project.name)));
}
