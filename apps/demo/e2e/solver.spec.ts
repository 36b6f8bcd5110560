import { createGame, legalMoves, serialize } from '@2048/core';
import type { Page } from '@playwright/test';
import { dailyGame } from '../src/data/daily.js';
import { playOut } from '../test/games.js';
import { recorded } from '../test/recorded.js';
import {
  button,
  expect,
  expectNoAxeViolations,
  expectTranslatable,
  goByMenu,
  moveCount,
  onDesktopOnly,
  open,
  part,
  pickSize,
  play,
  savedGame,
  takeFirstHint,
  test,
} from './support.js';

onDesktopOnly();

const mark = (page: Page) => page.getByText('With help: sets no best score');
const moves = async (page: Page) => Number((await moveCount(page).textContent())!.replace(',', ''));

test('the first hint says what it costs, and marks the game', async ({ page }) => {
  await open(page);
  let state = await play(page, await savedGame(page), 3);
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog')).toContainText('sets no best score');
  await expectNoAxeViolations(page);
  await button(page, 'Not now').click();
  state = await play(page, state, 1);
  await expect(mark(page)).toBeHidden();

  await takeFirstHint(page);
  const legal = new RegExp(legalMoves(state).join('|'));
  await expect(part(page, 'hint')).toHaveAttribute('data-direction', legal);
  await expect(mark(page)).toBeVisible();
  await expectNoAxeViolations(page);
  await play(page, state, 1);
  await expect(part(page, 'hint')).not.toHaveAttribute('data-direction');
  await button(page, 'Hint').click();
  await expect(part(page, 'hint')).toHaveAttribute('data-direction');
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('had help, so no score is sent');

  await page.keyboard.press('Escape');
  await goByMenu(page, 'Statistics');
  await expect(page.getByText('With the solver', { exact: true })).toBeVisible();
  await expectTranslatable(page);
});

test('autoplay starts at the speed chosen for it, and stops for the menu', async ({ page }) => {
  await open(page);
  await pickSize(page, 8);
  await button(page, 'Autoplay').click();
  await button(page, 'Fastest').click();
  await expect(moveCount(page)).toHaveText('0');
  await button(page, 'Start autoplay').click();
  await expect.poll(() => moves(page)).toBeGreaterThan(20);
  await button(page, 'Menu').click();
  await expect(page.getByLabel('Stop autoplay')).toHaveCount(0);
  const stopped = await moves(page);
  await page.keyboard.press('Escape');
  await expect(part(page, 'best')).toHaveAttribute('data-value', '0');
  expect(await moves(page)).toBe(stopped);

  await button(page, 'Autoplay').click();
  await expect(button(page, 'Fastest')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => moves(page)).toBeGreaterThan(stopped);
  await button(page, 'Stop autoplay').click();
  await expect(button(page, 'Fastest')).toBeVisible();
  await page.keyboard.press('u');
  await expect(button(page, 'Fastest')).toBeHidden();
  await button(page, 'Autoplay').click();
  await expect(button(page.getByRole('dialog'), 'Slow')).toBeVisible();
});

async function askSolverThroughReplay(page: Page) {
  await button(page, 'Replay').click();
  await button(page, 'Play on from here').click();
  await expect(page.locator('h1')).toHaveText('Side game');
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog')).toContainText('that day are marked too');
  await button(page, 'Show the hint').click();
  await expect(part(page, 'hint')).toHaveAttribute('data-direction');
}

async function tryAgain(page: Page) {
  await part(page, 'restart').click();
  await part(page, 'confirm').click();
  await expect(moveCount(page)).toHaveText('0');
}

test('a daily position that is taken to the solver marks the tries at that day', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-20T12:00Z');
  const { daily } = recorded.links;
  await open(page, daily.link);
  await play(page, createGame(dailyGame('2026-12-20')), 3);
  await askSolverThroughReplay(page);
  await open(page, daily.link);
  await expect(mark(page)).toBeVisible();
  await tryAgain(page);
  await expect(mark(page)).toBeVisible();
});

test('a review marks a daily game only while a try is under way, and asks first', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-20T12:00Z');
  const { link } = recorded.links.daily;
  const review = `#/review/${serialize(playOut(dailyGame('2026-12-20'))[9]!)}`;
  await open(page, review);
  await expect(page.locator('h1')).toHaveText('Review');
  await open(page, link);
  await play(page, createGame(dailyGame('2026-12-20')), 2);
  await open(page, review);
  await expect(page.locator('h1')).toHaveText('Your daily game is under way');
  await expectNoAxeViolations(page);
  await page.getByRole('link', { name: 'Finish it first' }).click();
  await expect(moveCount(page)).toHaveText('2');
  await expect(mark(page)).toBeHidden();

  await page.goBack();
  await button(page, 'Review anyway').click();
  await expect(page.locator('h1')).toHaveText('Review');
  await page.goForward();
  await expect(mark(page)).toBeVisible();
});

test('a solver that failed to load says so, and works once it can be fetched', async ({
  page,
  context,
  complaints,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
  await open(page);
  const start = await savedGame(page);
  await context.route('**/assets/*.js', (route) => route.abort());
  await takeFirstHint(page);
  await expect(page.getByRole('alert')).toContainText('The solver could not be loaded');
  await expect(mark(page)).toBeHidden();
  await play(page, start, 2);

  await context.unrouteAll();
  await takeFirstHint(page);
  await expect(part(page, 'hint')).toHaveAttribute('data-direction');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(complaints.splice(0).filter((text) => !text.includes('Failed to load'))).toEqual([]);
});
