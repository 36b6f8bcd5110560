import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../workspace.js';
import type { Sources } from '../release.js';
import { routes, type Route } from '../routes.js';
import { step } from '../step.js';

const read = (file: string): string => readFileSync(join(root, file), 'utf8');

/** Holds docs/install.md to what the hosts really run. */
export function checkManual({ version }: Sources): Promise<void> {
  const placeholders = {
    tarballs: './vendor',
    url: '<repository-url>',
    commit: '<commit>',
    version,
  };
  const passages = [
    ...Object.values<Route>(routes).flatMap(({ command, pnpmSettings }) => [
      command(placeholders),
      pnpmSettings?.(placeholders) ?? '',
    ]),
    read('tools/hosts/templates/solver/src/solver.worker.ts'),
  ];
  return step('docs/install.md gives the tested commands and worker file', () => {
    const manual = read('docs/install.md');
    const missing = passages.filter((passage) => !manual.includes(passage));
    assert.deepEqual(missing, []);
  });
}
