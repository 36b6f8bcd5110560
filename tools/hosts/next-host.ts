import assert from 'node:assert/strict';
import { checkBuiltSite, checkDevelopmentSite } from './checks/site.js';
import { installHost } from './install.js';
import type { Sources } from './release.js';
import { loopback, withServer } from './server.js';
import { shell } from './shell.js';
import { step } from './step.js';

function next(command: 'dev' | 'start'): (port: number) => string {
  return (port) => `next ${command} --hostname ${loopback} --port ${port}`;
}

async function checkServerHtml(url: string): Promise<void> {
  const html = await (await fetch(url)).text();
  assert.equal(html.match(/data-part="board"/g)?.length, 2);
  // Only the game that has a seed can be sent with its two tiles.
  assert.equal(html.match(/data-part="tile"/g)?.length, 2);
}

export async function testNext(sources: Sources): Promise<void> {
  const host = await installHost(['next', 'solver'], 'tarballs-pnpm', sources);
  await withServer(next('dev'), host, checkDevelopmentSite);
  await step('next build', () => shell('next build', host));
  await withServer(next('start'), host, async (url) => {
    await step('built: the server sends the boards', () => checkServerHtml(url));
    await checkBuiltSite(url, host);
  });
}
