import { createSession, serialize, toBoard } from '@2048/core';
import { recorded } from '../test/recorded.js';
import {
  button,
  expect,
  expectNoAxeViolations,
  expectPosition,
  goByMenu,
  onDesktopOnly,
  open,
  ownGameKey,
  part,
  pickSize,
  play,
  preload,
  readBoard,
  savedGame,
  takeFirstHint,
  test,
} from './support.js';

onDesktopOnly();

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
  await play(page, await savedGame(page), 3);
  await expect(part(page, 'best')).toHaveAttribute('data-value', String(end.score));
});

test('every game fits the screen, upright or on its side, with no scrolling', async ({ page }) => {
  const { challenge, replay } = recorded.links;
  const links = [
    '',
    '#/daily',
    challenge.link,
    replay.link,
    replay.link.replace('replay', 'review'),
  ];
  const sizes = [
    { width: 1366, height: 650 },
    { width: 360, height: 640 },
    { width: 320, height: 568 },
    { width: 640, height: 360 },
    { width: 768, height: 1024 },
  ];
  for (const link of links) {
    await page.goto('about:blank');
    await open(page, link);
    for (const size of sizes) {
      await page.setViewportSize(size);
      const extent = () =>
        page
          .locator('html')
          .evaluate((html) => ({ width: html.scrollWidth, height: html.scrollHeight }));
      await expect.poll(extent, link).toEqual(size);
      const board = (await part(page, 'board').boundingBox())!;
      expect(board.width, link).toBeGreaterThan(0.7 * Math.min(size.width, size.height));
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

test('the example merges 2 2 4 8 into 16, and shows only true lines', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await open(page);
  await expect(page.getByText('2 2 4 8 becomes 16 in one move')).toBeVisible();
  const tiles = button(page, 'Show the example again').locator('span:visible');
  const line = () => tiles.evaluateAll((all) => all.map(({ dataset }) => dataset.shows).join(' '));
  await button(page, 'Show the example again').click();
  const lines = new Set<string>();
  await expect(async () => {
    lines.add(await line());
    await page.clock.runFor(200);
    expect(lines).toContain('16');
  }).toPass({ intervals: [10] });
  expect([...lines]).toEqual(['2 2 4 8', '4 4 8', '8 8', '16']);
});

test('keys play on after every control, and not behind a dialog', async ({ page }) => {
  await open(page);
  let state = await play(page, await savedGame(page), 1);
  const uses = [
    () => button(page, 'Chain').click(),
    () => pickSize(page, 4),
    () => button(page, 'Show the example again').click(),
    () => takeFirstHint(page),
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
