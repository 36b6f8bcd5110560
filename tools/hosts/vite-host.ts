import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { withFirefox } from './browsers/firefox.js';
import type { Browser } from './browsers/tab.js';
import { withWebKit } from './browsers/webkit.js';
import { checkPlay } from './checks/play.js';
import { checkBuiltSite, checkDevelopmentSite } from './checks/site.js';
import { installHost } from './install.js';
import type { Sources } from './release.js';
import { loopback, withServer } from './server.js';
import { shell, type Place } from './shell.js';
import { step } from './step.js';

function vite(command: 'dev' | 'preview'): (port: number) => string {
  return (port) => `vite ${command} --host ${loopback} --port ${port} --strictPort`;
}

async function checkApp(host: Place, otherBrowsers: Record<string, Browser> = {}): Promise<void> {
  await step('strict TypeScript, bundler', () => shell('tsc', host));
  await step('strict TypeScript, nodenext', () =>
    shell('tsc --module nodenext --moduleResolution nodenext', host),
  );
  await step("the host's own Vitest and jsdom test", () =>
    shell('vitest run --testTimeout 120000', host),
  );
  await withServer(vite('dev'), host, checkDevelopmentSite);
  await step('vite build', () => shell('vite build', host));
  await withServer(vite('preview'), host, async (url) => {
    await checkBuiltSite(url, host);
    for (const [name, browser] of Object.entries(otherBrowsers)) {
      await step(`built: play in ${name}`, () => browser(url, checkPlay));
    }
  });
}

export async function testViteOnReact18(sources: Sources): Promise<void> {
  const host = await installHost(['vite', 'solver', 'react-18'], 'tags-pnpm', sources);
  // Earlier releases never call `onComplete`, and leave merged tiles on the board.
  await step("the host's framer-motion, the oldest allowed, is the only one", () => {
    const installed = readdirSync(join(host.folder, 'node_modules/.pnpm'));
    assert.deepEqual(
      installed.flatMap((name) => name.match(/^framer-motion@[\d.]+/) ?? []),
      ['framer-motion@12.9.7'],
    );
  });
  await checkApp(host);
}

export async function testViteOnReact19(sources: Sources): Promise<void> {
  const host = await installHost(['vite', 'solver'], 'tarballs-npm', sources);
  await checkApp(host, { Firefox: withFirefox, WebKit: withWebKit });
}
