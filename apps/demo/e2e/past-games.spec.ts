import { createGame, serialize, sessionReducer } from '@2048/core';
import type { Page } from '@playwright/test';
import { dailyGame } from '../src/data/daily.js';
import { backupOf } from '../test/backups.js';
import { playOut } from '../test/games.js';
import { giveUp, importFile, pastGames } from './past-support.js';
import {
  arrowKeys,
  button,
  expect,
  expectNoAxeViolations,
  expectPosition,
  expectTranslatable,
  goByMenu,
  onDesktopOnly,
  open,
  ownGameKey,
  part,
  play,
  preload,
  savedGame,
  storage,
  test,
} from './support.js';

const lost = playOut({ seed: 1 }).at(-1)!;
const nearlyLost = { [ownGameKey]: serialize(sessionReducer(lost, { type: 'undo' })) };
const link = (page: Page, name: string) => pastGames(page).first().getByRole('link', { name });

async function lose(page: Page) {
  await expect(part(page, 'tile').first()).toBeAttached();
  await page.keyboard.press(arrowKeys[lost.game.events!.direction]);
  await expect(part(page, 'overlay')).toBeVisible();
}

test('a lost game is kept once, to replay, review, play on from or delete', async ({
  page,
  context,
}) => {
  await preload(context, nearlyLost);
  await open(page);
  await lose(page);
  await page.keyboard.press('u');
  await lose(page);
  await part(part(page, 'overlay'), 'restart').click();
  await goByMenu(page, 'Statistics');
  await expect(pastGames(page)).toHaveText([
    new RegExp(`${lost.game.score} pointsLostChain 4×4 · ${lost.length} moves`),
  ]);

  for (const [name, heading] of [
    ['Replay', 'Replay'],
    ['Review', 'Review'],
    ['Play on', 'Side game'],
  ]) {
    await link(page, name!).click();
    await expect(page.locator('h1')).toHaveText(heading!);
    await page.goBack();
    await expect(link(page, name!)).toBeInViewport();
  }

  await button(page, 'Delete').dblclick();
  await expect(pastGames(page)).toContainText('Deleted');
  await expectNoAxeViolations(page);
  await button(page, 'Bring it back').click();
  await expect(link(page, 'Replay')).toBeVisible();
  const other = await context.newPage();
  await open(other, '#/stats');
  await expect(pastGames(other)).toHaveCount(1);
  await button(page, 'Delete').click();
  await expect(other.getByText('Every game that you finish')).toBeVisible();
});

for (const [colorScheme, locale, names] of [
  ['light', 'en', ['Last page', 'Top score', 'Replay']],
  ['dark', 'zh-CN', ['最后一页', '高分', '回放']],
] as const) {
  test.describe(`${colorScheme}, ${locale}`, () => {
    test.use({ colorScheme, locale });
    test('many games come in pages, by date or by score', async ({ page, viewport }) => {
      const games = Array.from({ length: 23 }, (_, seed) =>
        playOut({ seed, rules: { target: seed % 2 ? 32 : 2048 } }).at(-1),
      ).map((session) => session!);
      const scores = games.map(({ game }) => game.score);
      const expectScores = (expected: number[]) =>
        expect(pastGames(page).locator('strong')).toHaveText(
          expected.map((score) => new RegExp(`^${score} `)),
        );
      await open(page, '#/stats');
      await importFile(page, backupOf(games));
      await expectScores(scores.toReversed().slice(0, 10));
      await expectNoAxeViolations(page);
      await expectTranslatable(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport!.width);

      await button(page, names[1]).click();
      await button(page, names[0]).click();
      await link(page, names[2]).click();
      await expect(page.getByRole('slider')).toBeVisible();
      await page.goBack();
      await expectScores(scores.toSorted((a, b) => b - a).slice(20));
    });
  });
}

test.describe(() => {
  onDesktopOnly();

  test('each try at the daily game is kept, and so is a game given up', async ({ page }) => {
    const day = '2026-12-20';
    await open(page);
    await play(page, await savedGame(page), 4);
    await giveUp(page);
    await open(page, `#/daily/${day}`);
    await play(page, createGame(dailyGame(day)), 3);
    await giveUp(page);
    await page.keyboard.press('ArrowRight');
    await giveUp(page);
    await goByMenu(page, 'Statistics');
    await expect(pastGames(page)).toHaveText([
      /Given upChain 4×4 · Daily game · 1 move/,
      /Given upChain 4×4 · Daily game · 3 moves/,
      /Given upChain 4×4 · 4 moves/,
    ]);
    await button(page, 'Classic').click();
    await button(page, 'Classic 4×4').click();
    await expect(page.getByText('No past games in this mode.')).toBeVisible();
    await goByMenu(page, 'Play');
    await page.goBack();
    await expect(button(page, 'Classic')).toHaveAttribute('aria-pressed', 'true');
    await expect(page.getByText('No past games in this mode.')).toBeVisible();
  });

  test('a side game is kept only once it has a move of its own', async ({ page }) => {
    const linked = playOut({ seed: 1 })[9]!;
    await open(page, `#/play/${serialize(linked)}`);
    await expectPosition(page, linked.game);
    await page.keyboard.press('u');
    await giveUp(page);
    await page.reload();
    await expectPosition(page, linked.game);
    await giveUp(page);
    expect(await storage(page)).not.toHaveProperty(['g2048-site:journal']);
    await play(page, linked.game, 1);
    await giveUp(page);
    await goByMenu(page, 'Statistics');
    await expect(pastGames(page)).toHaveText([/Side game · 11 moves/]);
  });

  test('a side game is kept when its screen is left or its tab is closed', async ({
    page,
    context,
  }) => {
    const linked = playOut({ seed: 1 })[9]!;
    await open(page, `#/play/${serialize(linked)}`);
    const state = await play(page, linked.game, 2);
    await goByMenu(page, 'Statistics');
    await expect(pastGames(page)).toHaveText([/UnfinishedChain 4×4 · Side game · 12 moves/]);

    await page.goBack();
    await play(page, state, 3);
    const other = await context.newPage();
    await open(other);
    await page.close({ runBeforeUnload: true });
    await goByMenu(other, 'Statistics');
    await expect(pastGames(other)).toHaveText([/UnfinishedChain 4×4 · Side game · 15 moves/]);
  });

  test.describe(() => {
    test.use({ serviceWorkers: 'block' });
    test('a game is kept even if the database cannot be fetched when it ends', async ({
      page,
      context,
      complaints,
    }) => {
      await preload(context, nearlyLost);
      await page.route('**/assets/sync-*.js', (route) => route.abort());
      await open(page);
      await lose(page);
      await part(part(page, 'overlay'), 'restart').click();
      await page.close();

      const later = await context.newPage();
      await open(later, '#/stats');
      await expect(pastGames(later)).toHaveCount(1);
      expect(JSON.parse((await storage(later))['g2048-site:journal']!).records).toEqual([]);
      const expected = /Failed to load|Service Worker registration blocked/;
      expect(complaints.splice(0).filter((text) => !expected.test(text))).toEqual([]);
    });
  });

  test('without IndexedDB the game plays on, and the screen says so', async ({ page, context }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'indexedDB', { value: undefined }),
    );
    await preload(context, nearlyLost);
    await open(page);
    await lose(page);
    await expectPosition(page, lost.game);
    await goByMenu(page, 'Statistics');
    await expect(page.getByRole('alert')).toContainText('storage is blocked or full');
    await expect(pastGames(page)).toHaveCount(1);
  });

  test('persistent storage is asked for only on request', async ({ page, context }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () =>
        (sessionStorage.asked = 1 + +(sessionStorage.asked ?? 0)) > 1;
    });
    await preload(context, nearlyLost);
    await open(page);
    await lose(page);
    await goByMenu(page, 'Statistics');
    await expect(page.getByText('which may clear it')).toBeVisible();
    for (const answer of ['made no promise', 'has agreed']) {
      await button(page, 'Ask the browser to keep it').click();
      await expect(page.getByText(answer)).toBeVisible();
    }
  });

  test('a Safari tab, where asking cannot succeed, is told what can', async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }),
    );
    await open(page, '#/stats');
    await expect(page.getByText('Home Screen')).toContainText('export your data');
    await expect(button(page, 'Ask the browser to keep it')).toHaveCount(0);
  });
});
