import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { root } from '../../workspace.js';
import type { Sources } from '../release.js';
import { tarballOf } from '../routes.js';
import { scratch } from '../scratch.js';
import { findFreePort, loopback } from '../server.js';
import { shell } from '../shell.js';
import { step } from '../step.js';

/**
 * The scope is not ours on any registry, so no installer may look it up there. npm does so for
 * whatever `peerDependencies` names, optional or not; hence the core is in `peerDependenciesMeta` alone.
 */
export async function checkRegistry(sources: Sources): Promise<void> {
  const asked: string[] = [];
  const port = await findFreePort();
  const registry = createServer((request, response) => {
    asked.push(decodeURIComponent(request.url ?? ''));
    response.writeHead(404).end('{}');
  });
  await once(registry.listen(port, loopback), 'listening');

  const pnpm = `node "${join(root, 'node_modules/pnpm/bin/pnpm.cjs')}"`;
  try {
    for (const [name, install] of Object.entries({ npm: 'npm install', pnpm: `${pnpm} add` })) {
      await step(
        `${name} installs the React package alone, and asks for no @2048 name`,
        async () => {
          const folder = mkdtempSync(join(scratch, 'alone-'));
          writeFileSync(join(folder, 'package.json'), '{}');
          writeFileSync(join(folder, '.npmrc'), `@2048:registry=http://${loopback}:${port}/`);
          await shell(`${install} "${tarballOf('react', sources)}"`, { folder });
          assert.deepEqual(asked.splice(0), []);
          // Such a question would have come here.
          await assert.rejects(shell(`${install} @2048/core`, { folder }));
          assert.equal(asked.splice(0)[0], '/@2048/core');
        },
      );
    }
  } finally {
    registry.close();
  }
}
