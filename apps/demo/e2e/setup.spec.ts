import { createGame, formatBoard, toBoard } from '@2048/core';
import type { Page } from '@playwright/test';
import { dailyGame } from '../src/data/daily.js';
import { written } from '../test/recorded.js';
import {
  button,
  copied,
  expect,
  expectNoAxeViolations,
  expectTranslatable,
  goByMenu,
  onDesktopOnly,
  open,
  part,
  play,
  readBoard,
  takeFirstHint,
  test,
  translatePage,
} from './support.js';

const cell = (page: Page, row: number, column: number) =>
  page.getByRole('row').nth(row).getByRole('gridcell').nth(column);
const expectBoard = (page: Page, position: string) =>
  expect.poll(async () => written(await readBoard(page))).toBe(position);
const box = (page: Page) => page.getByRole('textbox', { name: /paste|粘贴/ });
const paste = (page: Page, text: string) => box(page).fill(text);
const verdict = (page: Page) => page.locator('.setup-verdict').getByRole('status');
const answer = (page: Page) => page.locator('.setup-answer').getByRole('status');

test('a position is tapped in, played, and found again by Back', async ({ page }) => {
  const position = '128 128 0 / 0 0 0 / 0 0 4';
  await open(page, '#/setup');
  await expect(button(page, 'Play it')).toBeDisabled();
  await button(page, '3×3').click();
  await button(page, '128').click();
  await cell(page, 0, 0).click();
  for (const key of ['ArrowRight', 'Enter', 'ArrowDown', 'Enter', 'Enter'])
    await page.keyboard.press(key);
  await button(page, '4').click();
  await cell(page, 2, 2).click();
  await expectBoard(page, position);
  await expect(box(page)).toHaveValue(/^128 128 +\.\n/);

  await button(page, 'Play it').click();
  await expect(page.getByRole('heading', { name: 'Side game' })).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(part(page, 'overlay')).toContainText('You win!');
  await page.goBack();
  await expect(button(page, 'Play it')).toBeEnabled();
  await expectBoard(page, position);
});

test('the answer names its rule, values every move, and goes with its position', async ({
  page,
}) => {
  await open(page, '#/setup');
  // Only one move is legal, so any solver must find it.
  await paste(page, '2 4 2 4 / 8 16 8 16 / 2 4 2 4 / 0 0 0 0');
  await button(page, 'Best move').click();
  await expect(answer(page)).toHaveText('Best move under the chain rule: Down');
  const values = page.getByRole('definition');
  await expect(values).toHaveText(['Blocked', /^[01]\.\d{3}$/, 'Blocked', 'Blocked']);
  await expect(values.last()).toBeInViewport({ ratio: 1 });
  await expectNoAxeViolations(page);
  await expectTranslatable(page);

  await paste(page, '2 4 / 8 17');
  await expect(answer(page)).toBeEmpty();
  await expect(values).toHaveCount(0);
  await expect(part(page, 'hint')).not.toHaveAttribute('data-direction');
  await paste(page, '2 4 / 8 16');
  await expect(answer(page)).toHaveText('No move is possible here.');

  await paste(page, '128 128 2 / 2 4 8 / 4 8 16');
  await button(page, 'Classic').click();
  await button(page, 'Best move').click();
  await expect(answer(page)).toHaveText(/^Best move under the classic rule: (Left|Right)$/);
  await expect(values).toHaveText(['Blocked', 'Blocked', '100.0%', '100.0%']);
});

test('a level is made, proven, shared, and found again', async ({ page }) => {
  const goal = page.getByRole('combobox', { name: 'Goal tile' });
  const limit = page.getByRole('textbox', { name: 'Moves' });
  const proven = 'Chain rule: a forced win in 1 move, with one way to start.';
  async function expectLevel() {
    await expect(verdict(page)).toHaveText(proven);
    await expect(part(page, 'obstacle')).toHaveCount(1);
    await expect(goal).toHaveValue('16');
    await expect(limit).toHaveValue('1');
  }
  await open(page, '#/setup');
  await expect(button(page, 'Share')).toBeDisabled();
  // Pushed right, the 4s meet before the 2s do.
  await paste(page, '8 2 2 4 4 / 0 0 0 0 0');
  await button(page, 'Obstacle').click();
  await cell(page, 1, 0).click();
  await goal.selectOption('16');
  await limit.fill('1');
  await button(page, 'Classic').click();
  await expect(verdict(page)).toHaveText('Classic rule: no forced win in 1 move.');
  await button(page, 'Undo').click();
  await expectLevel();

  await button(page, 'Best move').click();
  await expect(answer(page)).toHaveText('Best move under the chain rule: Left');
  const values = page.getByRole('definition');
  await expect(values).toHaveText(['Blocked', 'Not in 1', 'Wins in 1', 'Not in 1']);
  for (const each of [button(page, 'Chain'), goal, limit, verdict(page), values.last()])
    await expect(each).toBeInViewport({ ratio: 1 });

  await button(page, 'Share').click();
  const link = await copied(button(page, 'Copy link'));
  await page.getByRole('link', { name: 'Try it yourself' }).click();
  await expect(page).toHaveURL(link);
  await expect(part(page, 'moves-left')).toHaveAttribute('data-value', '1');
  await page.goBack();
  await page.reload();
  await expectLevel();

  await button(page, 'Clear').click();
  await paste(page, link);
  await expectLevel();
  await button(page, 'Play it').click();
  await expect(part(page, 'moves-left')).toHaveAttribute('data-value', '1');
  await page.keyboard.press('ArrowLeft');
  await expect(part(page, 'overlay')).toContainText('You win!');
});

test('a smaller size and Clear can be taken back, and the palette goes past 8192', async ({
  page,
}) => {
  const position = '0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 131072';
  await open(page, '#/setup');
  await button(page, '128k').click();
  await cell(page, 3, 3).click();
  await expectBoard(page, position);
  for (const destroy of ['3×3', 'Clear']) {
    await button(page, destroy).click();
    await expect(part(page, 'tile')).toHaveCount(0);
    await button(page, 'Undo').click();
    await expectBoard(page, position);
  }
});

test('a refused text stays in its box while its position is tapped in', async ({ page }) => {
  const refused = '2 4 / 8 17';
  const text = box(page);
  await open(page, '#/setup');
  await paste(page, refused);
  await button(page, '3×3').click();
  await cell(page, 0, 0).click();
  await expectBoard(page, '2 0 0 / 0 0 0 / 0 0 0');
  await expect(text).toHaveValue(refused);
  await expect(text).toHaveAccessibleDescription(/"17" is not a tile/);

  await button(page, 'Play it').click();
  await expect(page.locator('h1')).toHaveText('Side game');
  await page.goBack();
  await expect(text).toHaveValue(refused);
  await button(page, 'Clear').click();
  await expect(text).toHaveValue('');
  await button(page, 'Undo').click();
  await expect(text).toHaveValue(refused);
  await expectBoard(page, '2 0 0 / 0 0 0 / 0 0 0');
});

for (const [locale, problem, playIt, split] of [
  ['en', 'Row 2, column 1: "<b>3" is not a tile', 'Play it', 'cut the board in two'],
  ['zh-CN', '第 2 行第 1 列不是有效的方块', '开始玩', '把棋盘隔成两半'],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });
    onDesktopOnly();

    test('each mistake in pasted text has its own message, as text', async ({ page }) => {
      await open(page, '#/setup');
      await paste(page, '2 2\n0 0');
      await paste(page, '2 2\n<b>3 0');
      await expect(box(page)).toHaveAccessibleDescription(new RegExp(problem));
      await expect(button(page, playIt)).toBeDisabled();
      await expectNoAxeViolations(page);

      const mistakes = [
        '0 1 / 3 11',
        '0x0000001200350abb',
        '2 0 0\n0 0 0\n0 0 2\nthen\n4 0 0\n0 0 0\n0 0 2',
        '[[2, 0], [0, 4',
        '2 0 0\n0 4',
        '2 4 8',
        'hello',
        '2 # 4 / 0 # 0',
        '2 # / 4 #',
        'g2048-1-74-4-4-ch',
      ];
      const messages = new Set<string | null>();
      for (const text of mistakes) {
        await paste(page, text);
        messages.add(await page.locator('.setup-problem').textContent());
      }
      expect([...messages].filter(Boolean)).toHaveLength(mistakes.length);

      await paste(page, '2 # 4 / 0 8 0');
      await button(page, /^(Obstacle|障碍)$/).click();
      await part(page, 'tile').getByText('8').click();
      await expect(verdict(page)).toContainText(split);
      await expect(box(page)).toHaveValue('2 # 4 / 0 8 0');
    });
  });
}

test.describe(() => {
  onDesktopOnly();

  test('a translated page follows the position', async ({ page }) => {
    await open(page, '#/setup');
    await paste(page, '2 4 / 8 16 / 0 0');
    await button(page, 'Best move').click();
    await expect(answer(page)).toContainText('Down');
    await translatePage(page);
    await cell(page, 2, 0).click();
    await expect(answer(page)).toBeEmpty();
    await paste(page, '2 4 0 / 8 16 0');
    await button(page, 'Best move').click();
    await expect(answer(page)).toContainText('Right');
    await expect(page.getByText('Chain 2×3')).toBeVisible();
  });

  const day = '2026-12-20';
  const mark = (page: Page) => page.getByText('With help');

  test('a daily position that is copied by hand is marked, once the visitor agrees', async ({
    page,
  }) => {
    await open(page, `#/daily/${day}`);
    const state = await play(page, createGame(dailyGame(day)), 6);
    await goByMenu(page, 'Set up a position');
    await paste(page, formatBoard(toBoard(state)));
    await button(page, 'Best move').click();
    await button(page, 'Not now').click();
    await expect(answer(page)).toBeEmpty();
    await expect(verdict(page)).toContainText('from a daily game');
    await expect(button(page, 'Share')).toBeDisabled();
    await page.goBack();
    await expect(page.locator('h1')).toHaveText('Daily game');
    await expect(mark(page)).toHaveCount(0);

    await page.goForward();
    await button(page, 'Best move').click();
    await expectNoAxeViolations(page);
    await button(page, 'Show the best move').click();
    await expect(answer(page)).toContainText('Best move under');
    await expect(verdict(page)).toContainText('no forced win');
    await page.goBack();
    await expect(mark(page)).toBeVisible();
  });

  test('a pasted link gives its position, and help in playing it marks its game', async ({
    page,
  }) => {
    await open(page, `#/daily/${day}`);
    const state = await play(page, createGame(dailyGame(day)), 6);
    await button(page, 'Replay').click();
    await expect(page).toHaveURL(/replay/);
    const link = page.url();
    await open(page, '#/setup');
    await paste(page, `Look: ${link}!`);
    await expectBoard(page, written(toBoard(state)));
    await button(page, '64').click();
    await cell(page, 1, 1).click();
    await page.reload();
    await button(page, 'Play it').click();
    await takeFirstHint(page);
    await expect(part(page, 'hint')).toHaveAttribute('data-direction');
    await open(page, `#/daily/${day}`);
    await expect(page.locator('h1')).toHaveText('Daily game');
    await expect(mark(page)).toBeVisible();
  });
});
