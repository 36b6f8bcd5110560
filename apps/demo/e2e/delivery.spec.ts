import type { Page } from '@playwright/test';
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serve } from '../../../tools/browser/site.js';
import { recorded } from '../test/recorded.js';
import {
  button,
  expect,
  expectPosition,
  goByMenu,
  open,
  part,
  play,
  savedGame,
  takeFirstHint,
  test,
} from './support.js';

const controlled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** The scripts and stylesheets that the page itself asks for, as they come. */
function watchCode(page: Page): string[] {
  const files: string[] = [];
  page.on('request', (request) => files.push(...(/assets\/.*/.exec(request.url()) ?? [])));
  return files;
}

test('the play page loads at most 140 kB of gzipped script and CSS', async ({ page, site }) => {
  const files = watchCode(page);
  await open(page);
  await play(page, await savedGame(page), 10);
  await controlled(page);
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(site.folder, file))).length,
    0,
  );
  console.log(`The play page loads ${bytes} bytes of gzipped script and CSS.`);
  expect(new Set(files.map((file) => file.split('.').at(-1)))).toEqual(new Set(['js', 'css']));
  expect(bytes).toBeLessThanOrEqual(140_000);
});

test('the solver, the replay viewer, the database, the puzzles and the playground load when they are used', async ({
  page,
  site,
}) => {
  const files = watchCode(page);
  const loaded = () => files.map((file) => readFileSync(join(site.folder, file), 'utf8')).join();
  // Each mark is text that only that feature's code holds.
  const features = [
    ['winChance', () => takeFirstHint(page)],
    ['plot-cursor', () => button(page, 'Replay').click()],
    ['createObjectStore', () => goByMenu(page, 'Statistics')],
    ['16 in 1: ', () => goByMenu(page, 'Puzzles')],
    ['my-game.tsx', () => goByMenu(page, 'Embed')],
  ] as const;
  await open(page);
  await play(page, await savedGame(page), 2);
  for (const [mark, use] of features) {
    expect(loaded().includes(mark), `${mark}, before use`).toBe(false);
    await use();
    await expect.poll(() => loaded().includes(mark)).toBe(true);
  }
});

test.describe('a language that cannot be fetched', () => {
  test.use({ locale: 'zh-CN', serviceWorkers: 'block' });
  test('gives way to English, and says so', async ({ page, context, complaints }) => {
    await context.route('**/zh-CN-*.js', (route) => route.abort());
    await open(page);
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    const state = await play(page, await savedGame(page), 2);

    await context.unrouteAll();
    await button(page, 'Reload').click();
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    await expectPosition(page, state);
    expect(complaints.splice(0).filter((text) => !/ERR_FAILED|blocked/.test(text))).toEqual([]);
  });
});

test('no screen asks for anything outside the site', async ({ page, context, site }) => {
  const addresses: string[] = [];
  context.on('request', (request) => addresses.push(request.url()));
  await open(page);
  await takeFirstHint(page);
  await expect(part(page, 'hint')).toHaveAttribute('data-direction');
  const links = Object.values(recorded.links).map(({ link }) => link);
  for (const link of [...links, '#/setup', '#/stats', '#/help', '#/embed']) await open(page, link);
  await controlled(page);
  expect(addresses.length).toBeGreaterThan(10);
  expect(addresses.filter((address) => !address.startsWith(site.address))).toEqual([]);
  expect(await context.cookies()).toEqual([]);
});

test('the manifest makes the site installable from its sub-path', async ({
  page,
  context,
  site,
}) => {
  await open(page);
  const cdp = await context.newCDPSession(page);
  const { url, errors, data } = await cdp.send('Page.getAppManifest');
  const manifest = JSON.parse(data!);
  expect(errors).toEqual([]);
  expect([manifest.display, new URL(manifest.start_url, url).href]).toEqual([
    'standalone',
    site.address,
  ]);
  for (const size of [192, 512]) {
    const { src } = manifest.icons.find(
      ({ sizes }: { sizes: string }) => sizes === `${size}x${size}`,
    );
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([size, size]);
  }
});

test('after one visit, everything works with the server gone', async ({ page, site }) => {
  const server = await serve(site.folder);
  await page.goto(server.address);
  const before = await play(page, await savedGame(page), 3);
  await controlled(page);
  await server.close();

  await page.goto(`${server.address}?from=chat`);
  await play(page, before, 3);
  await takeFirstHint(page);
  await expect(part(page, 'hint')).toHaveAttribute('data-direction');
  await goByMenu(page, 'Embed');
  await expect(page.getByRole('region', { name: 'Playground' })).toBeVisible();
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), '简体中文').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
});

test("a host's own pages in and below the folder stay its own", async ({ page, site }, {
  outputDir,
}) => {
  cpSync(site.folder, outputDir, { recursive: true });
  mkdirSync(join(outputDir, 'news'));
  const icon = '<link rel="icon" href="data:,">';
  for (const file of ['about.html', 'news/index.html']) {
    writeFileSync(join(outputDir, file), `${icon}<h1>${file}</h1>`);
  }
  const server = await serve(outputDir);
  await page.goto(server.address);
  await controlled(page);
  await page.goto(`${server.address}about.html`);
  await expect(page.locator('h1')).toHaveText('about.html');
  await page.goto(`${server.address}news/`);
  await expect(page.locator('h1')).toHaveText('news/index.html');
  await server.close();
});

test('the offline cache of another app below the folder stays', async ({ page, site }) => {
  const theirs = `workbox-precache-v2-${site.address}news/`;
  await page.route('**/news/', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('news/');
  await page.evaluate(async (name) => void (await caches.open(name)), theirs);
  await open(page);
  await controlled(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  expect(await page.evaluate(() => caches.keys())).toContain(theirs);
});

test('the site opens where a host serves its folder without the slash', async ({
  page,
  site,
  complaints,
}) => {
  const bare = site.address.slice(0, -1);
  await page.route(`${bare}?*`, (route) =>
    route.fulfill({ path: join(site.folder, 'index.html') }),
  );
  await page.goto(`${bare}?from=chat#/help`);
  await expect(page.locator('h1')).toHaveText('How to play');
  await expect(page).toHaveURL(`${site.address}?from=chat#/help`);
  const offlineScope = async () => (await navigator.serviceWorker.getRegistration('.'))?.scope;
  await expect.poll(() => page.evaluate(offlineScope)).toBe(site.address);
  // The browser looks ahead for files before the page can mend its address.
  expect(complaints.splice(0).filter((text) => !text.includes('404'))).toEqual([]);

  await page.goto('index.html#/help');
  await expect(page.locator('h1')).toHaveText('How to play');
});

test('an update waits until the tab is closed, and the game outlives it', async ({ page, site }, {
  outputDir,
}) => {
  cpSync(site.folder, outputDir, { recursive: true });
  const server = await serve(outputDir);
  await page.goto(server.address);
  let state = await play(page, await savedGame(page), 3);
  await controlled(page);

  // A release whose page differs, with a new revision for it in the service worker's list.
  const worker = join(outputDir, 'sw.js');
  appendFileSync(join(outputDir, 'index.html'), '<meta name="second-release">');
  writeFileSync(worker, readFileSync(worker, 'utf8').replace('"index.html",revision:"', '$&2'));
  let loads = 0;
  page.on('load', () => loads++);
  const registration = await page.evaluateHandle(() => navigator.serviceWorker.ready);
  await registration.evaluate(async (own) => void (await own.update()));
  await page.waitForFunction((own) => own.waiting, registration);
  state = await play(page, state, 3);
  await button(page, 'Replay').click();
  await expect(page.getByRole('slider')).toBeVisible();
  expect([loads, await registration.evaluate((own) => own.waiting?.state)]).toEqual([
    0,
    'installed',
  ]);

  await expect(async () => {
    await page.goto('about:blank');
    await page.goto(server.address);
    expect(await page.locator('meta[name="second-release"]').count()).toBe(1);
  }).toPass();
  await expectPosition(page, state);
  await server.close();
});
