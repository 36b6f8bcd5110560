import assert from 'node:assert/strict';
import { legalMoves, toBoard } from '../../packages/core/src/index.js';
import { installHost } from './install.js';
import type { Sources } from './release.js';
import type { routes } from './routes.js';
import { directions, lastPosition, positions, seed } from './seeded-game.js';
import { shell } from './shell.js';
import { step } from './step.js';

/** A plain Node script that imports every entry, plays the seeded game and renders it. */
export async function testNodeHost(route: keyof typeof routes, sources: Sources): Promise<void> {
  const host = await installHost(['node'], route, sources);
  await step('play in Node', async () => {
    const report = JSON.parse(await shell(`node play.js ${seed} ${directions.join(' ')}`, host));
    assert.deepEqual(report.positions, positions.map(toBoard));
    assert.ok(legalMoves(lastPosition).includes(report.suggestion));
    assert.equal(report.html.match(/data-part="tile"/g)?.length, lastPosition.tiles.length);
    assert.match(report.stylesheet, /\.g2048-tile/);
    assert.equal(report.typeOfUseSolver, 'function');
  });
  await step('require', () =>
    shell(
      `node --input-type=commonjs --eval "require('@2048/core'), require('@2048/react')"`,
      host,
    ),
  );
}
