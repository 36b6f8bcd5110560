import { serialize } from '@2048/core';
import type { Page } from '@playwright/test';
import { backupOf } from '../test/backups.js';
import { playOut } from '../test/games.js';
import { readRecorded, recorded } from '../test/recorded.js';
import { exportFile, giveUp, importFile, pastGames, report } from './past-support.js';
import {
  button,
  expect,
  expectNoAxeViolations,
  expectPosition,
  goByMenu,
  onDesktopOnly,
  open,
  ownGameKey,
  play,
  savedGame,
  storage,
  test,
} from './support.js';

onDesktopOnly();

const gamesCounted = (page: Page) => page.getByRole('definition').first();

/** Leaves the browser as a new one. */
async function forgetAll(page: Page) {
  await page.evaluate(async () => {
    localStorage.clear();
    const request = indexedDB.deleteDatabase('g2048-site:records');
    await new Promise((done) => (request.onsuccess = done));
  });
  await page.reload();
}

/** Gives up one game, leaves another under way, and ends on the statistics screen. */
async function playTwo(page: Page) {
  await open(page);
  await play(page, await savedGame(page), 3);
  await giveUp(page);
  const state = await play(page, await savedGame(page), 5);
  await goByMenu(page, 'Statistics');
  await expect(pastGames(page)).toHaveCount(1);
  return state;
}

test('a file carries everything to a new browser, and nothing twice', async ({ page }) => {
  const state = await playTwo(page);
  const file = await exportFile(page);
  const before = await storage(page);
  await importFile(page, file);
  await expect(report(page)).toHaveText('The file holds nothing new.');
  expect(await storage(page)).toEqual(before);

  await forgetAll(page);
  await importFile(page, file);
  await expect(report(page)).toContainText('Added or updated 2 games.');
  await expect(gamesCounted(page)).toHaveText('2');
  await expectNoAxeViolations(page);
  await goByMenu(page, 'Play');
  await play(page, state, 12);
  await giveUp(page);

  await goByMenu(page, 'Statistics');
  await importFile(page, file);
  await expect(report(page)).toHaveText('The file holds nothing new.');
  await expect(gamesCounted(page)).toHaveText('2');
  await expect(pastGames(page)).toHaveText([/ 17 moves/, / 3 moves/]);
});

test('an older file replaces nothing, and its game under way can be resumed', async ({ page }) => {
  const older = await playTwo(page);
  await button(page, 'Menu').click();
  await button(page, 'Dark').click();
  await page.keyboard.press('Escape');
  const file = await exportFile(page);
  await forgetAll(page);
  const state = await playTwo(page);
  await button(page, 'Menu').click();
  await button(page, 'Light').click();
  await page.keyboard.press('Escape');

  await importFile(page, file);
  await expect(report(page)).toHaveText('Added or updated 2 games.');
  await importFile(page, file);
  await expect(report(page)).toHaveText('The file holds nothing new.');
  await expect(gamesCounted(page)).toHaveText('4');
  await expect(pastGames(page)).toHaveText([/Given up/, /Displaced.* 5 moves/, /Given up/]);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await goByMenu(page, 'Play');
  await expectPosition(page, state);

  await page.goBack();
  await pastGames(page).nth(1).getByRole('link', { name: 'Play on' }).click();
  await play(page, older, 1);
  await goByMenu(page, 'Statistics');
  await expect(pastGames(page)).toHaveText([/Displaced.* 5 moves/, /Given up/, /Given up/]);
});

test('the recorded file opens whole, with all that the first release stored', async ({ page }) => {
  await open(page, '#/stats');
  await importFile(page, readRecorded('recorded-backup-v1.json'));
  await expect(report(page)).toHaveText(/^Added or updated 10 games\. [^.]+\.$/);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  const saves = Object.entries(recorded.storage).filter(([, text]) => /--0--[1-9]/.test(text));
  expect(saves).toHaveLength(8);
  expect(await storage(page)).toMatchObject(Object.fromEntries(saves));
});

const sessions = [1, 2].map((seed) => playOut({ seed }).at(-1)!);
const sound = backupOf(sessions);

for (const [locale, messages] of [
  ['en', ['is empty', 'not a file as this site', 'damaged or cut short', 'newer version']],
  ['zh-CN', ['是空的', '不是本站导出', '已损坏或不完整', '新版本']],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });
    test('a wrong file is refused with its cause, and changes nothing', async ({ page }) => {
      const files = ['', '{"games":[]}', sound.slice(0, -40), sound.replace(': 1,', ': 3,')];
      await open(page, '#/stats');
      for (const [index, file] of files.entries()) {
        await importFile(page, file);
        await expect(report(page)).toContainText(messages[index]!);
      }
      await expectNoAxeViolations(page);
      expect(await storage(page)).toEqual({});
      await expect(pastGames(page)).toHaveCount(0);
    });
  });
}

test('damaged items are left out and counted, and the rest comes in', async ({ page }) => {
  const save = serialize(sessions[0]!);
  const items = {
    [ownGameKey.replace('g2048-site:', '')]: save.slice(0, -3),
    'stats:chain-4': '{"version":1,"best":"many"}',
  };
  await open(page, '#/stats');
  await importFile(page, backupOf(sessions, items).replace(save, save.replace('chain', 'chair')));
  await expect(report(page)).toHaveText(
    'Added or updated 1 game. 3 damaged items in it had to be left out.',
  );
  await expect(pastGames(page)).toHaveCount(1);
});

test('an import into full storage says so, and can be repeated', async ({ page }) => {
  const stats = recorded.storage['g2048-site:stats:chain-4']!;
  const file = backupOf(sessions, { 'stats:chain-4': stats });
  await open(page, '#/stats');
  await page.evaluate(() => {
    for (let size = 2 ** 23, filler = ''; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: half as much is tried next.
      }
    }
  });
  await importFile(page, file);
  await expect(report(page)).toContainText('storage is full or blocked');
  await page.evaluate(() => localStorage.removeItem('filler'));
  await importFile(page, file);
  await expect(report(page)).toContainText('Added or updated 2 games.');
  await page.reload();
  await expect(gamesCounted(page)).toHaveText('1');
});
