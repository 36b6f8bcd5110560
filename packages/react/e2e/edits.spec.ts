import type { SessionAction } from '@2048/core';
import type { Page } from '@playwright/test';
import { expect, expectPicture, paintedBoard, part, picture, test } from './support.js';

const board = picture('2 . 8 / . 4 . / 16 16 .');
const status = (page: Page) => page.getByRole('status');
const place = (row: number, column: number, value: number) => ({ row, column, value });

/** Gives a function that plays an action, and holds its animations at their start. */
async function showGame(page: Page, labelled = false) {
  const scene = await page.evaluateHandle(
    ([board, labelled]) => {
      const tileLabel = labelled ? ({ value }: { value: number }) => `gem ${value / 2}` : undefined;
      const scene: { dispatch?: (action: SessionAction) => void } = {};
      function Scene() {
        const game = host.useGame({ board, seed: 1 });
        host.React.useLayoutEffect(() => void (scene.dispatch = game.dispatch));
        return host.h(host.Game2048, { game, tileLabel });
      }
      host.render(host.h(Scene));
      return scene;
    },
    [board, labelled] as const,
  );
  return (action: SessionAction) =>
    scene.evaluate(async ({ dispatch }, action) => {
      dispatch!(action);
      await Promise.resolve();
      for (const animation of document.getAnimations()) animation.pause();
    }, action);
}

/** The moving tiles once `share` of their time has gone: where their middles are, and their size. */
const movingAt = (page: Page, share: number) =>
  page.evaluate((share) => {
    const [first, second] = [...document.querySelectorAll('[role="gridcell"]')].map((cell) =>
      cell.getBoundingClientRect(),
    );
    const inCells = (pixels: number) => Math.round((10 * pixels) / (second!.x - first!.x)) / 10 + 0;
    const tiles = [...document.querySelectorAll<HTMLElement>('.g2048-tile')];
    const entries = tiles.flatMap((tile) =>
      tile.getAnimations().map((animation) => {
        const { delay, duration } = animation.effect!.getTiming();
        animation.currentTime = delay! + Number(duration) * share;
        const { x, y, width } = tile.getBoundingClientRect();
        const inset = (first!.width - width) / 2;
        const [row, column] = [inCells(y - inset - first!.y), inCells(x - inset - first!.x)];
        return [tile.dataset.value, { row, column, size: Math.round((10 * width) / first!.width) }];
      }),
    );
    return Object.fromEntries(entries);
  }, share);

const finish = (page: Page) =>
  page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));

test('a swap slides, a removed tile shrinks, an added one grows, and each is told', async ({
  page,
}) => {
  const act = await showGame(page);
  await act({ type: 'edit', cells: [place(0, 0, 4), place(1, 1, 2)] });
  expect(await movingAt(page, 0.06)).toEqual({
    2: { row: 0.1, column: 0.1, size: 10 },
    4: { row: 0.9, column: 0.9, size: 10 },
  });
  await expect(status(page)).toContainText('Moved 2 to row 2, column 2.');
  await expect(status(page)).toContainText('Moved 4 to row 1, column 1.');
  await finish(page);
  await expectPicture(page, picture('4 . 8 / . 2 . / 16 16 .'));

  await act({ type: 'edit', cells: [place(0, 2, 0)] });
  await expect(part(page, 'tile')).toHaveCount(4);
  expect(await movingAt(page, 0.5)).toEqual({ 8: { row: 0, column: 2, size: 3 } });
  await expect(status(page)).toHaveText('Removed 8 from row 1, column 3.');
  await finish(page);
  await expectPicture(page, picture('4 . . / . 2 . / 16 16 .'));

  await act({ type: 'edit', cells: [place(2, 2, 64)] });
  expect(await movingAt(page, 0.5)).toEqual({ 64: { row: 2, column: 2, size: 7 } });
  await expect(status(page)).toHaveText('New 64 at row 3, column 3.');

  // An undo just appears, and a redo plays its step again.
  await act({ type: 'undo' });
  expect(await movingAt(page, 0.5)).toEqual({});
  await expect(status(page)).toHaveText('Move 2, score 0.');
  await act({ type: 'redo' });
  expect(Object.keys(await movingAt(page, 0.5))).toEqual(['64']);

  const stuck = picture('128 256 128 / 256 128 256 / 128 256 128');
  const cells = stuck.flatMap((values, row) => values.map((value, at) => place(row, at, value)));
  await act({ type: 'edit', cells });
  await expect(status(page)).toHaveText('The board has changed. Game over Score: 0');
});

test('a scripted move animates like any other, and tileLabel names its tiles', async ({ page }) => {
  const act = await showGame(page, true);
  await act({ type: 'move', direction: 'left', newTile: place(1, 2, 64) });
  await movingAt(page, 0.01);
  expect(await paintedBoard(page)).toEqual(board);
  await expect(status(page)).toHaveText('Merged gem 16. New gem 32 at row 2, column 3.');
  await expect(page.getByRole('row').nth(1).getByRole('gridcell')).toHaveText([
    'gem 2',
    'empty',
    'gem 32',
  ]);
  await finish(page);
  await expectPicture(page, picture('2 8 . / 4 . 64 / 32 . .'));
});
