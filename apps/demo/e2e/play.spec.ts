import { createSession, gameReducer, legalMoves, serialize, toBoard } from '@2048/core';
import { recorded, written } from '../test/recorded.js';
import {
  button,
  expect,
  expectNoAxeViolations,
  expectPosition,
  goByMenu,
  open,
  ownGameKey,
  part,
  pickSize,
  play,
  preload,
  readBoard,
  savedGame,
  test,
  touchSwipe,
} from './support.js';

test('a whole game by real keys, to a loss, matches the core at every move', async ({
  page,
  context,
}) => {
  test.slow();
  // A fixed seed keeps the game's length the same on every run.
  await preload(context, { [ownGameKey]: serialize(createSession({ seed: 3 })) });
  await open(page);
  const end = await play(page, await savedGame(page), Infinity);
  expect(end.status).toBe('lost');
  await expect(part(page, 'overlay')).toContainText('Game over');
  await expectNoAxeViolations(page);
  await part(part(page, 'overlay'), 'restart').click();
  await play(page, gameReducer(end, { type: 'restart' }), 3);
  await expect(part(page, 'best')).toHaveAttribute('data-value', String(end.score));
});

test('the game fits the screen, upright or on its side, with no scrolling', async ({
  page,
  viewport,
}) => {
  for (const size of [viewport!, { width: 640, height: 360 }, { width: 768, height: 1024 }]) {
    await page.setViewportSize(size);
    for (const link of ['', '#/daily', recorded.links.challenge.link, recorded.links.replay.link]) {
      await page.goto('about:blank');
      await open(page, link);
      await expect(part(page, 'root')).toBeInViewport({ ratio: 1 });
      const board = (await part(page, 'board').boundingBox())!;
      expect(board.width).toBeGreaterThan(0.7 * Math.min(size.width, size.height));
      const { scrollWidth, scrollHeight } = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return { scrollWidth, scrollHeight };
      });
      expect({ width: scrollWidth, height: scrollHeight }).toEqual(size);
    }
  }
});

test('each mode keeps its own game and best score, over a reload too', async ({ page }) => {
  await open(page);
  const chain = await play(page, await savedGame(page), 12);
  await button(page, 'Classic').click();
  await expect(page.getByText('2 2 4 8 becomes 4 4 8')).toBeVisible();
  await pickSize(page, 5);
  await expect(part(page, 'best')).toHaveAttribute('data-value', '0');
  const start = await savedGame(page, 'g2048-site:play:5,5,classic,tile-value,8192,0.1:game1');
  const classic = await play(page, start, 12);
  await page.reload();
  await expectPosition(page, classic);
  await pickSize(page, 4);
  await button(page, 'Chain').click();
  await expectPosition(page, chain);
  await expect(part(page, 'best')).toHaveAttribute('data-value', String(chain.score));
});

test('the example merges 2 2 4 8 into 16, one link at a time', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await open(page);
  await expect(page.getByText('2 2 4 8 becomes 16 in one move')).toBeVisible();
  const tiles = button(page, 'Show the example again').locator('span');
  await button(page, 'Show the example again').click();
  for (const [index, value] of [
    [1, '4'],
    [2, '8'],
    [3, '16'],
  ] as const) {
    await expect(tiles.nth(index)).toHaveAttribute('data-shows', value);
    await expect(tiles.nth(index)).toHaveAttribute('style', /translate: 0%/);
    await page.clock.runFor(600);
  }
});

test('keys play on after every control, and not behind a dialog', async ({ page }) => {
  await open(page);
  let state = await play(page, await savedGame(page), 1);
  const uses = [
    () => button(page, 'Chain').click(),
    () => pickSize(page, 4),
    () => button(page, 'Show the example again').click(),
    () => button(page, 'Hint').click(),
    () => goByMenu(page, 'Play'),
    async () => {
      await part(page, 'undo').click();
      await part(page, 'redo').click();
    },
    async () => {
      await button(page, 'Menu').click();
      await button(page, 'Dark').click();
      await page.mouse.click(2, 2);
    },
    async () => {
      await button(page, 'Share').click();
      await expect(page.getByRole('dialog')).toBeVisible();
      for (const key of ['ArrowUp', 'ArrowDown', 'Escape']) await page.keyboard.press(key);
      await expect(button(page, 'Share')).toBeFocused();
    },
  ];
  for (const use of uses) {
    await use();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    state = await play(page, state, 1);
  }
});

test('undo takes a move back, and a hint names a legal move', async ({ page }) => {
  await open(page);
  const before = await play(page, await savedGame(page), 3);
  await play(page, before, 1);
  await part(page, 'undo').click();
  await expectPosition(page, before);
  await button(page, 'Hint').click();
  const legal = new RegExp(legalMoves(before).join('|'));
  await expect(part(page, 'hint')).toHaveAttribute('data-direction', legal);
  await expectNoAxeViolations(page);
  await play(page, before, 1);
  await expect(part(page, 'hint')).not.toHaveAttribute('data-direction');
});

test('autoplay plays at the chosen speed until it is stopped', async ({ page }) => {
  await open(page);
  await pickSize(page, 8);
  await button(page, 'Autoplay').click();
  await button(page, 'Fastest').click();
  await expect.poll(async () => Math.max(...(await readBoard(page)).flat())).toBeGreaterThan(16);
  await button(page, 'Stop autoplay').click();
  await expect(button(page, 'Fastest')).toBeHidden();
  await play(page, await savedGame(page, 'g2048-site:play:8,8,chain,4,65536,0.1:game1'), 2);
  await expect(part(page, 'best')).toHaveAttribute('data-value', '0');
  await page.reload();
  await button(page, 'Autoplay').click();
  await expect(button(page, 'Fastest')).toHaveAttribute('aria-pressed', 'true');
});

test('a swipe moves tiles, and one beside the board cannot pull to refresh', async ({
  page,
  context,
  hasTouch,
}) => {
  test.skip(!hasTouch, 'It needs a touch screen.');
  await preload(context, recorded.storage);
  await open(page, recorded.links.play.link);
  expect(written(await readBoard(page))).toBe(recorded.links.play.board);
  await touchSwipe(part(page, 'board'), 0, 90);
  await expect
    .poll(async () => (await readBoard(page))[1])
    .toEqual([2, 2, 16, 8, expect.anything()]);
  await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
});

test('two tabs play one game, and each keeps its own mode', async ({ page, context }) => {
  await open(page);
  const first = await play(page, await savedGame(page), 3);
  const other = await context.newPage();
  await open(other);
  const second = await play(other, first, 3);
  await pickSize(other, 6);
  await button(other, 'Menu').click();
  await button(other, 'Dark').click();
  await page.bringToFront();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  expect(await readBoard(page)).toEqual(toBoard(second));
});
