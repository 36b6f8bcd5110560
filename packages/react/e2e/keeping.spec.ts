// What the view does so that no game is lost by accident.
import type { Page } from '@playwright/test';
import {
  addStyle,
  boardAfter,
  circling,
  expect,
  expectBoard,
  expectNoAxeViolations,
  nearLoss,
  nearWin,
  part,
  picture,
  play,
  press,
  show,
  test,
} from './support.js';

const lastMoveWins = picture('1024 1024 / 8 16');

async function mash(page: Page) {
  for (const key of ['Enter', 'Space', 'ArrowRight', 'Enter', 'ArrowDown', 'Space', 'Enter']) {
    await page.keyboard.press(key);
  }
}

async function hold(page: Page, key: string) {
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

const expectLost = (page: Page) =>
  expect(part(page, 'root')).toHaveAttribute('data-status', 'lost');

test('no key too many erases a lost game, whatever led to the loss', async ({ page }) => {
  await addStyle(page, 'body { height: 300vh }');
  await play(page, { board: nearLoss, seed: 1 }, ['left']);
  await mash(page);
  await expectLost(page);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  for (const key of ['Enter', 'Space']) {
    await page.keyboard.press('KeyU');
    await part(page, 'redo').focus();
    await hold(page, key);
    await mash(page);
    await expectLost(page);
  }

  // New game keeps the focus after a click, and the arrow keys work from there.
  await show(page, { board: nearLoss, seed: 2 });
  await part(page, 'restart').click();
  await press(page, ['left']);
  await mash(page);
  await expectLost(page);

  await play(page, { board: lastMoveWins }, ['left']);
  await mash(page);
  await expectLost(page);

  await page.evaluate((board) => {
    host.render(host.game({ board, seed: 3, children: host.h(host.GameArrows) }));
  }, nearLoss);
  await part(page, 'left').focus();
  await mash(page);
  await expectLost(page);
});

test("nor does one in a host's overlay, whose button changes its meaning", async ({ page }) => {
  await page.evaluate((board) => {
    const { h } = host;
    const render = ({ game }: { game: ReturnType<typeof host.useGame> }) => {
      const onClick = game.state.status === 'won' ? game.keepPlaying : game.restart;
      return h('button', { autoFocus: true, onClick }, 'Go on');
    };
    function Scene() {
      const game = host.useGame({ board });
      return h(host.GameRoot, { game }, h(host.GameBoard), h(host.GameOverlay, { render }));
    }
    host.render(h(Scene));
  }, lastMoveWins);
  await part(page, 'board').press('ArrowLeft');
  await expect(page.getByRole('button')).toBeFocused();
  await mash(page);
  await expectLost(page);
});

test('a held key presses one button, and a double click ends no game', async ({ page }) => {
  await play(page, { board: nearWin, seed: 1 }, ['left']);
  await page.keyboard.press('KeyU');
  await part(page, 'redo').focus();
  await hold(page, 'Enter');
  await expect(part(page, 'continue')).toBeFocused();

  await part(page, 'restart').last().focus();
  await hold(page, 'Enter');
  await expect(part(page, 'cancel')).toBeFocused();

  await play(page, { board: lastMoveWins, animation: false }, ['left']);
  const { x, y, width, height } = (await part(page, 'continue').boundingBox())!;
  await page.mouse.dblclick(x + width - 12, y + height / 2);
  await expect(part(part(page, 'overlay'), 'restart')).toBeFocused();
  await expectLost(page);
});

test('the question stops autoplay, and stays until it is answered', async ({ page }) => {
  await page.evaluate(() => {
    const { h } = host;
    function Scene() {
      const game = host.useGame({ seed: 7 });
      const solver = host.useSolver(game, { worker: host.worker, intervalMs: 0 });
      const label = `${solver.autoplaying ? 'Playing' : 'Play'} ${game.session.cursor}`;
      return h(
        host.Game2048,
        { game },
        h('button', { id: 'auto', onClick: solver.startAutoplay }, label),
      );
    }
    host.render(h(Scene));
  });
  await page.locator('#auto').click();
  await expect(page.locator('#auto')).toHaveText(/^Playing \d\d/);
  await part(page, 'restart').click();
  await expect(page.locator('#auto')).toHaveText(/^Play \d/);
  await part(page, 'confirm').click();
  await expect(page.locator('#auto')).toHaveText('Play 0');
});

test('Restore brings a game back, and shifts nothing as it comes and goes', async ({ page }) => {
  const boxes = () =>
    Promise.all(
      ['root', 'board', 'controls', 'restart'].map((name) => part(page, name).boundingBox()),
    );
  const scenes = [
    { width: 240, props: {} },
    { width: 250, props: { undo: false } },
    { width: 320, props: { fit: 'contain' } },
    { width: 344, props: {} },
    { width: 241, props: { messages: { restart: 'Nouvelle partie' } } },
  ];
  for (const { width, props } of scenes) {
    await addStyle(page, `#app { width: ${width}px; height: 240px }`);
    await play(page, { ...props, seed: width }, circling(4));
    await expect(part(page, 'restore')).toHaveCount(0);
    const before = await boxes();
    await part(page, 'restart').click();
    await part(page, 'confirm').click();
    await expect(part(page, 'restore')).toHaveAccessibleName('Restore game');
    expect(await boxes()).toEqual(before);
    for (const button of await part(page, 'controls').getByRole('button').all()) {
      expect((await button.boundingBox())!.width).toBeGreaterThanOrEqual(24);
    }
    await part(page, 'restore').click();
    await expectBoard(page, boardAfter({ seed: width }, circling(4)));
    await expect(part(page, 'board')).toBeFocused();
  }

  await addStyle(page, '#app { width: 480px }');
  await play(page, { seed: 7, fixedStart: true }, circling(4));
  const others = () =>
    Promise.all(['undo', 'redo', 'restart'].map((name) => part(page, name).boundingBox()));
  const before = await others();
  await part(page, 'restart').click();
  await part(page, 'confirm').click();
  await expect(page.getByText('Restore game')).toBeInViewport({ ratio: 1 });
  await expectNoAxeViolations(page);
  const restore = await part(page, 'restore').boundingBox();
  await press(page, circling(2));
  await part(page, 'undo').click();
  await expect(part(page, 'redo')).toBeEnabled();
  expect(await part(page, 'restore').boundingBox()).toEqual(restore);
  expect(await others()).toEqual(before);
  await press(page, circling(16));
  await expect(part(page, 'restore')).toHaveCount(0);
});

test('on a phone, the notice about storage is in view, and moves nothing', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await addStyle(page, 'h1 { height: 150px }');
  await page.evaluate(() => {
    const storage = {
      getItem: () => null,
      setItem() {
        throw new Error('full');
      },
    };
    const children = host.h(host.GameArrows);
    host.render(host.game({ seed: 7, storageKey: 'k', storage, children }));
  });
  const board = await part(page, 'board').boundingBox();
  await part(page, 'board').press('ArrowLeft');
  await expect(part(page, 'notice')).toBeInViewport({ ratio: 0.99 });
  await expect(part(page, 'arrows')).not.toBeInViewport();
  expect(await part(page, 'board').boundingBox()).toEqual(board);

  // Scrolled to, it rests below everything else.
  await page.evaluate(() => scrollTo(0, 1000));
  const arrows = (await part(page, 'arrows').boundingBox())!;
  expect((await part(page, 'notice').boundingBox())!.y).toBeGreaterThan(arrows.y + arrows.height);
  await part(page, 'undo').click();
  await expectBoard(page, boardAfter({ seed: 7 }));
});
