import { expect, type Page } from '@playwright/test';
import { chromiumLaunch } from '../../../tools/browser/programs.js';
import { part, readBoard } from '../../../tools/browser/testing.js';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectBoard, game, script, test } from './support.js';

// The back-forward cache needs the full browser, and Playwright turns it off.
test.use({
  launchOptions: { ...chromiumLaunch(), ignoreDefaultArgs: ['--disable-back-forward-cache'] },
});

async function playOn(page: Page) {
  await expect(part(page, 'tile').first()).toBeVisible();
  await game(page).focus();
  for (let round = 0; round < 4; round++) {
    for (const key of ['Left', 'Down', 'Right', 'Up']) await page.keyboard.press(`Arrow${key}`);
  }
  return readBoard(page);
}

test('Back to a cached page shows the game that was begun on the next', async ({ page, site }) => {
  for (const name of ['one', 'two']) {
    const html = `<!doctype html><link rel="icon" href="data:,">${script}<game-2048 storage-key="k">`;
    writeFileSync(join(site.folder, `${name}.html`), html);
  }
  await page.goto(`${site.address}one.html`);
  await playOn(page);
  await page.evaluate(() => Object.assign(window, { wasCached: true }));
  await page.goto(`${site.address}two.html`);
  await part(page, 'restart').click();
  await part(page, 'confirm').click();
  const board = await playOn(page);

  // Playwright's locators do not follow a page out of that cache.
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Runtime.evaluate', { expression: 'history.back()' });
  const expression = `window.wasCached && [...document.querySelector('game-2048').shadowRoot
    .querySelectorAll('[data-part="tile"]')].map(({ dataset }) => dataset.value).sort().join()`;
  await expect
    .poll(async () => (await cdp.send('Runtime.evaluate', { expression })).result.value)
    .toBe(board.flat().filter(Boolean).sort().join());
});

test('with storage blocked, a removed game stops listening and trying, and stays', async ({
  page,
  open,
}) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const get = () => {
      Reflect.set(window, 'tries', (Reflect.get(window, 'tries') ?? 0) + 1);
      throw new DOMException('Denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  });
  await open(`${script}<game-2048 storage-key="k"></game-2048>`);
  const board = await playOn(page);
  const element = (await game(page).elementHandle())!;
  await element.evaluate((element) => element.remove());
  await page.clock.runFor(1000);
  const tries = await page.evaluate('tries');

  await page.evaluate(() => {
    for (const type of ['storage', 'focus', 'online', 'visibilitychange', 'pagehide', 'pageshow']) {
      dispatchEvent(new Event(type));
    }
  });
  await page.clock.runFor(60_000);
  expect(await page.evaluate('tries')).toBe(tries);
  await element.evaluate((element) => document.body.append(element));
  await expectBoard(page, board);
});
