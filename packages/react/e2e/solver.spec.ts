import type { Board } from '@2048/core';
import type { Page } from '@playwright/test';
import {
  expect,
  expectBoard,
  nearWin,
  numbersUnder,
  part,
  picture,
  press,
  readBoard,
  test,
} from './support.js';

/** A game with solver buttons. The output tells the moves so far and the solver's state. */
const showSolver = (page: Page, scene: { board?: Board }) =>
  page.evaluate(({ board }) => {
    const { h } = host;
    function Solving() {
      const game = host.useGame({ board, seed: 7, storageKey: 'k' });
      const solver = host.useSolver(game, { worker: host.worker, intervalMs: 0, timeMs: 5 });
      const place = solver.onMainThread ? 'page' : 'worker';
      return h(
        host.Game2048,
        { game },
        h(host.GameHint, { direction: solver.hint }),
        h('button', { onClick: solver.requestHint }, 'Hint'),
        h('button', { onClick: solver.startAutoplay }, 'Autoplay'),
        h(
          'p',
          { id: 'state' },
          `${game.session.cursor} ${solver.autoplaying ? 'on' : 'off'} ${place}`,
        ),
      );
    }
    host.render(h(Solving));
  }, scene);

const click = (page: Page, name: string) => page.getByRole('button', { name }).click();
const onlyDown = picture('2 4 / . .');

test('a hint comes from the worker, is shown and announced, and goes with the position', async ({
  page,
}) => {
  await showSolver(page, { board: onlyDown });
  expect(page.workers()).toHaveLength(0);
  await click(page, 'Hint');
  await expect(part(page, 'hint')).toHaveAttribute('data-direction', 'down');
  await expect(part(page, 'hint')).toHaveText('Hint: Down.');
  await expect(part(page, 'hint').locator('svg')).toBeVisible();
  await expect(page.locator('#state')).toHaveText('0 off worker');
  await press(page, ['down']);
  await expect(part(page, 'hint')).toBeEmpty();
});

test("autoplay stops on the player's key, and sets no best score, even after a reload", async ({
  page,
}) => {
  await showSolver(page, {});
  await click(page, 'Autoplay');
  await expect(page.locator('#state')).toHaveText(/^([3-9]\d|\d{3,}) on worker/);
  await press(page, ['left']);
  await expect(page.locator('#state')).toHaveText(/off/);
  const board = await readBoard(page);

  await page.reload();
  await showSolver(page, {});
  expect(await readBoard(page)).toEqual(board);
  await part(page, 'board').focus();
  await press(page, ['left', 'down', 'right', 'up']);
  await expect(part(page, 'score')).not.toHaveAttribute('data-value', '0');
  await expect(part(page, 'best')).toHaveAttribute('data-value', '0');
});

test('autoplay stops at the end of the game, and unmounting ends the worker', async ({ page }) => {
  await showSolver(page, { board: nearWin });
  await click(page, 'Autoplay');
  await expect(part(page, 'overlay')).toBeVisible({ timeout: 60_000 });
  await expect(page.locator('#state')).toHaveText(/off worker/);
  await page.evaluate(() => host.render(null));
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a hint's arrow covers no digit, on any board of a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const covered: string[] = [];
  for (const [rows, columns] of [
    [3, 3],
    [4, 4],
    [5, 5],
    [7, 7],
    [8, 8],
    [3, 6],
    [5, 2],
  ]) {
    for (const direction of ['up', 'down', 'left', 'right'] as const) {
      for (const value of [16, 2048]) {
        const board = Array.from({ length: rows }, () => Array(columns).fill(value));
        await page.evaluate(
          ({ board, direction }) => {
            const hint = host.h(host.GameHint, { direction });
            const props = { board, rules: { target: null }, key: JSON.stringify(board) };
            host.render(host.h(host.Game2048, props, hint));
          },
          { board, direction },
        );
        await expectBoard(page, board);
        await expect(part(page, 'hint')).toHaveAttribute('data-direction', direction);
        const hidden = await numbersUnder(page.locator('.g2048-badge'));
        if (hidden.length) covered.push(`${direction} on ${rows}×${columns} of ${value}`);
      }
    }
  }
  expect(covered).toEqual([]);
});

test("forced dark mode spares a hint's wall, as it does the arrow", async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await page.evaluate(() =>
    host.render(host.h(host.Game2048, {}, host.h(host.GameHint, { direction: 'left' }))),
  );
  const wallScheme = () =>
    part(page, 'hint').evaluate((hint) => getComputedStyle(hint, '::before').colorScheme);
  await expect.poll(wallScheme).toBe('dark');
});
