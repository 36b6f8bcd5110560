import { createSession, serialize } from '@2048/core';
import type { Page } from '@playwright/test';
import { recorded, recordedPlay, written } from '../test/recorded.js';
import {
  button,
  expect,
  expectNoAxeViolations,
  goByMenu,
  open,
  ownGameKey,
  part,
  pickSize,
  play,
  preload,
  readBoard,
  savedGame,
  storage,
  test,
} from './support.js';

const modeFigures = (page: Page) => page.getByRole('region').first().getByRole('definition');

async function expectRecorded(page: Page, { board, score }: { board: string; score: number }) {
  await expect.poll(async () => written(await readBoard(page))).toBe(board);
  await expect(part(page, 'score')).toHaveAttribute('data-value', String(score));
}

test('everything that the first release stored opens, and stays as it was', async ({
  page,
  context,
}) => {
  await preload(context, recorded.storage);
  await open(page);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expectRecorded(page, recorded.games['classic-8']!);
  await open(page, recorded.links.challenge.link);
  await expectRecorded(page, recorded.games.challenge!);
  await open(page, recorded.links.daily.link);
  await expectRecorded(page, recorded.games.daily!);
  await expect(page.getByText('Your result: 472')).toBeVisible();
  await goByMenu(page, 'Statistics');
  await expect(modeFigures(page)).toHaveText(['1', '0', '52']);
  expect(await storage(page)).toMatchObject(recorded.storage);

  await goByMenu(page, 'Play');
  for (const size of [3, 5, 6, 7]) {
    await pickSize(page, size);
    await expectRecorded(page, recorded.games[`classic-${size}`]!);
  }
  await pickSize(page, 4);
  await button(page, 'Chain').click();
  await expectRecorded(page, recorded.games['chain-4']!);
});

test('the database of 1.1.0 opens with the statistics that it showed', async ({
  page,
  context,
}) => {
  const { storage: items, games, shown } = recordedPlay().browser;
  await open(page, '#/help');
  await page.evaluate((texts) => void Object.assign(localStorage, texts), items);
  await page.evaluate(async (rows) => {
    const request = indexedDB.open('g2048-site:past', 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('games', { keyPath: 'id' });
      for (const row of rows) store.put(row);
    };
    // It stays open, as in an older tab.
    await new Promise((done) => (request.onsuccess = done));
  }, games);
  const fresh = await context.newPage();
  await open(fresh, '#/stats');
  await button(fresh, '3×3').click();
  const { games: played, wins, best } = shown.modes['chain-3']!;
  await expect(modeFigures(fresh)).toHaveText([played, wins, best].map(String));
  await expect(fresh.getByText(`1–10 of ${shown.past.length}`)).toBeVisible();
});

test('a game counts once, whatever is undone or reloaded', async ({ page, context }) => {
  const board = [
    [1024, 1024, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ];
  await preload(context, { [ownGameKey]: serialize(createSession({ board, seed: 1 })) });
  await open(page);
  for (const key of ['ArrowLeft', 'u', 'ArrowRight', 'u']) await page.keyboard.press(key);
  await page.reload();
  await expect(part(page, 'tile')).toHaveCount(2);
  await page.keyboard.press('ArrowLeft');
  await goByMenu(page, 'Statistics');
  await expect(modeFigures(page)).toHaveText(['1', '1', '4']);
  await expect(page.getByRole('row')).toHaveText(['20481']);

  await page.getByRole('link', { name: 'Play this mode' }).click();
  await part(part(page, 'overlay'), 'restart').click();
  await part(page, 'confirm').click();
  await play(page, await savedGame(page), 1);
  await page.goBack();
  await expect(modeFigures(page).first()).toHaveText('2');
  await expectNoAxeViolations(page);
  await button(page, 'Classic').click();
  await expect(modeFigures(page)).toHaveText(['0', '0', '0']);
});

test('unreadable and newer data is kept, and the site works beside it', async ({
  page,
  context,
}) => {
  const odd = {
    [ownGameKey]: 'g2048-1-74-4-4-ch',
    'g2048-site:settings': '{"version":1,"size":"huge"}',
    'g2048-site:stats:chain-4': '{"version":2,"games":[]}',
    'g2048-site:daily': '{"version":1,"da',
  };
  await preload(context, odd);
  await open(page);
  await play(page, await savedGame(page, ownGameKey.replace('game1', 'game2')), 2);
  await button(page, 'Chain').click();
  await goByMenu(page, 'Statistics');
  await expect(page.getByRole('alert')).toContainText('could not be read');
  await expect(modeFigures(page).first()).toHaveText('1');
  expect(await storage(page)).toMatchObject(odd);
});

test('with storage blocked, every screen works and says that nothing is kept', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await open(page);
  await expect(page.getByRole('alert')).toContainText('this game is not being saved');
  await pickSize(page, 5);
  for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
  await button(page, 'Replay').click();
  await button(page, 'Play on from here').click();
  await expect(part(page, 'undo')).toBeEnabled();
  for (const name of ['Daily game', 'Set up a position', 'Statistics']) {
    await goByMenu(page, name);
    await expect(page.locator('h1')).toHaveText(name);
  }
  await expect(modeFigures(page).first()).toHaveText('1');
  await expect(page.getByRole('alert').first()).toContainText('storage is blocked or full');
});
