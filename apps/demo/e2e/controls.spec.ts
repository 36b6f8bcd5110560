import { createSession, gameReducer, serialize } from '@2048/core';
import type { Locator } from '@playwright/test';
import { rulesOf } from '../src/data/modes.js';
import { playOut } from '../test/games.js';
import { recorded } from '../test/recorded.js';
import {
  button,
  expect,
  expectPosition,
  moveCount,
  onDesktopOnly,
  open,
  ownGameKey,
  part,
  pickSize,
  play,
  preload,
  savedGame,
  test,
  touchSwipe,
} from './support.js';

const board = [
  [0, 0, 0, 0],
  [2, 2, 4, 8],
  [0, 0, 0, 0],
  [0, 0, 0, 0],
];
const chain = createSession({ board, seed: 1 });

test('a swipe moves from anywhere, unless the page must scroll', async ({
  page,
  context,
  hasTouch,
}) => {
  test.skip(!hasTouch, 'It needs a touch screen.');
  await preload(context, { [ownGameKey]: serialize(chain) });
  await open(page);
  let state = chain.game;
  await expectPosition(page, state);
  for (const { from, right, down, direction } of [
    { from: part(page, 'board'), right: 0, down: -90, direction: 'up' },
    { from: page.locator('.table-note'), right: -90, down: 0, direction: 'left' },
    { from: page.locator('header'), right: 0, down: 90, direction: 'down' },
    { from: part(page, 'restart'), right: 0, down: -90, direction: 'up' },
  ] as const) {
    await touchSwipe(from, right, down);
    state = gameReducer(state, { type: 'move', direction });
    await expectPosition(page, state);
  }
  await button(page, 'Share').click();
  await touchSwipe(page.getByRole('heading', { name: 'This game' }), 0, 90);
  await button(page, 'Close').click();
  await expect(moveCount(page)).toHaveText('4');
  await expect(part(page, 'prompt')).toBeHidden();
  await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');

  await page.setViewportSize({ width: 320, height: 380 });
  await expect(part(page, 'root')).toHaveAttribute('data-swipe', 'true');
  await touchSwipe(part(page, 'scores'), 0, -60);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expectPosition(page, state);
});

test('a small phone shows the goal and how to move, and gives 8×8 its width', async ({
  page,
  hasTouch,
}) => {
  test.skip(!hasTouch, 'It needs a touch screen.');
  async function expectBanner(goal: string) {
    await expect(page.getByText(goal)).toBeInViewport({ ratio: 1 });
    await expect(page.getByText('Swipe to move.')).toBeInViewport({ ratio: 1 });
  }
  const boardWidth = async () => (await part(page, 'board').boundingBox())!.width;
  await open(page);
  await pickSize(page, 8);
  expect(await boardWidth()).toBeGreaterThan(0.95 * 360);

  // What is left between the browser's bars.
  await page.setViewportSize({ width: 375, height: 553 });
  await expectBanner('65536');
  expect(await boardWidth()).toBeGreaterThan(0.87 * 375);
  await open(page, recorded.links.challenge.link);
  await expectBanner('Reach 2048');
});

test('after New game, the buttons keep to one row of the smallest phone', async ({
  page,
  hasTouch,
}) => {
  test.skip(!hasTouch, 'It needs a phone.');
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page);
  await play(page, await savedGame(page), 2);
  await part(page, 'restart').click();
  await part(page, 'confirm').click();
  await expect(part(page, 'restore')).toBeInViewport({ ratio: 1 });
  const top = async (name: string) => (await part(page, name).boundingBox())!.y;
  for (const name of ['restore', 'restart'])
    expect(await top(name)).toBeCloseTo(await top('undo'), -1);
});

test('long scores keep to one row of the smallest phone', async ({ page, context, hasTouch }) => {
  test.skip(!hasTouch, 'It needs a phone.');
  const rules = rulesOf({ merge: 'classic', size: 8 });
  const long = playOut({ rules, seed: 5 }).at(-2)!;
  await preload(context, {
    'g2048-site:settings': '{"version":1,"merge":"classic","size":8}',
    'g2048-site:play:8,8,classic,tile-value,65536,0.1:game1': serialize(long),
  });
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page);
  await expect(part(page, 'best')).toHaveText(/\d{3},\d{3}/);
  await expect(moveCount(page)).toBeInViewport({ ratio: 1 });
  const top = async (count: Locator) => (await count.boundingBox())!.y;
  expect(await top(moveCount(page))).toBeCloseTo(await top(part(page, 'score')), 0);
});

test.describe(() => {
  onDesktopOnly();

  test('Ctrl+Z and Cmd+Z undo, and the letter keys can be turned off', async ({ page }) => {
    await open(page);
    await play(page, await savedGame(page), 4);
    async function press(keys: string[], moves: number) {
      for (const key of keys) await page.keyboard.press(key);
      await expect(moveCount(page)).toHaveText(String(moves));
    }
    await press(['Control+z', 'Meta+z', 'u'], 1);
    await press(['Control+Shift+Z', 'Control+y'], 3);
    await button(page, 'Menu').click();
    await page.getByRole('switch', { name: 'letter keys' }).click();
    await press(['Control+z', 'Escape'], 3);
    await page.reload();
    await expect(page.getByText('Move with the arrow keys.').first()).toBeVisible();
    await press(['w', 'a', 's', 'd', 'u', 'Control+z'], 2);
  });

  test('the banner names the letter keys as the keyboard has them, or not at all', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      const azerty = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyS: 's', KeyD: 'd' }));
      const keyboard = location.search ? undefined : { getLayoutMap: async () => azerty };
      Object.defineProperty(navigator, 'keyboard', { value: keyboard });
    });
    await open(page);
    await expect(page.locator('.by-keys')).toHaveText('Move with the arrow keys or ZQSD.');
    await open(page, '?unknown-keyboard');
    await expect(page.locator('.by-keys')).toHaveText('Move with the arrow keys.');
  });

  test("the menu sets the animation's speed, for good", async ({ page, context }) => {
    await preload(context, { [ownGameKey]: serialize(chain) });
    const cdp = await context.newCDPSession(page);
    await open(page);
    async function lengthAt(speed: string) {
      await button(page, 'Menu').click();
      await button(page.getByRole('group', { name: 'Animation' }), speed).click();
      await page.reload();
      await expectPosition(page, chain.game);
      let length = 0;
      // The animation's code may come after the first move, so the move is tried until it has.
      await expect(async () => {
        await cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
        await page.keyboard.press('ArrowLeft');
        length = await part(page, 'board').evaluate((board) => {
          const animations = board.getAnimations({ subtree: true });
          return Math.max(
            0,
            ...animations.map(({ effect }) => Number(effect!.getComputedTiming().endTime)),
          );
        });
        await cdp.send('Animation.setPlaybackRate', { playbackRate: 1 });
        await page.keyboard.press('u');
        expect(length > 0).toBe(speed !== 'Off');
      }).toPass();
      return length;
    }
    expect(await lengthAt('Slow')).toBeGreaterThan(3 * (await lengthAt('Fast')));
    expect(await lengthAt('Off')).toBe(0);
  });

  test('sound is off until it is asked for, and rises along a chain', async ({ page, context }) => {
    await preload(context, { [ownGameKey]: serialize(chain) });
    const pitches: number[] = [];
    await page.exposeFunction('hear', (hertz: number) => pitches.push(hertz));
    await page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (time) {
        Reflect.get(window, 'hear')(this.frequency.value);
        start.call(this, time);
      };
    });
    await open(page);
    await play(page, chain.game, 1);
    await page.keyboard.press('u');
    await button(page, 'Menu').click();
    expect(pitches).toEqual([]);
    await page.getByRole('switch', { name: 'Sound' }).click();
    await expect.poll(() => pitches.length).toBe(3);
    await page.reload();

    pitches.length = 0;
    await expectPosition(page, chain.game);
    await page.keyboard.press('ArrowLeft');
    await expect.poll(() => pitches.length).toBe(3);
    expect(pitches).toEqual([...new Set(pitches)].sort((low, high) => low - high));
  });
});
