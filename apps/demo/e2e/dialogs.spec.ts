import { serialize } from '@2048/core';
import type { Page } from '@playwright/test';
import { playOut } from '../test/games.js';
import {
  button,
  expect,
  moveCount,
  onDesktopOnly,
  open,
  part,
  play,
  savedGame,
  takeFirstHint,
  test,
} from './support.js';

const mark = (page: Page) => page.getByText('With help: sets no best score');

test('no dialog takes the second half of a double tap', async ({ page, context, hasTouch }) => {
  test.skip(!hasTouch, 'It needs a touch screen.');
  await page.setViewportSize({ width: 320, height: 480 });
  await open(page);
  // With the page's animations stopped, each dialog stays in the moment of its opening.
  const cdp = await context.newCDPSession(page);
  await cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
  for (const name of ['Autoplay', 'Hint', 'Menu', 'Share', 'Board size 4×4']) {
    await button(page, name).tap();
    const dialog = page.getByRole('dialog');
    const last = dialog.getByRole('button').last();
    await last.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await last.boundingBox())!;
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.touchscreen.tap(2, 2);
    await expect(dialog.locator(':focus')).toBeVisible();
    await page.keyboard.press('Escape');
  }
  await expect(mark(page)).toBeHidden();

  await cdp.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await button(page, 'Autoplay').tap();
  await button(page, 'Start autoplay').tap();
  await expect(mark(page)).toBeVisible();
});

test.describe(() => {
  onDesktopOnly();

  test('a held Enter opens a dialog, and does no more', async ({ page }) => {
    await open(page);
    await button(page, 'Menu').focus();
    for (let press = 0; press < 2; press++) await page.keyboard.down('Enter');
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.up('Enter');
    await page.keyboard.press('Enter');
    await expect(button(page, 'Menu')).toBeFocused();
  });

  test('the ending takes the focus after autoplay was accepted in a dialog', async ({ page }) => {
    const rules = { rows: 2, columns: 2 };
    await open(page, `#/play/${serialize(playOut({ seed: 3, rules }).at(-3)!)}`);
    await button(page, 'Autoplay').click();
    await button(page, 'Fastest').click();
    await button(page, 'Start autoplay').click();
    await expect(part(page, 'overlay')).toBeFocused();
  });

  test('Escape stops autoplay', async ({ page }) => {
    await open(page);
    await button(page, 'Autoplay').click();
    await button(page, 'Start autoplay').click();
    await expect(moveCount(page)).not.toHaveText('0');
    await page.keyboard.press('Escape');
    await expect(button(page, 'Autoplay')).toBeFocused();
  });

  test.describe(() => {
    test.use({ serviceWorkers: 'block' });

    test('a late hint leaves the New game question', async ({ page, context, complaints }) => {
      let release = () => {};
      const released = new Promise<void>((resolve) => (release = resolve));
      await context.route('**/solver.worker-*.js', (route) =>
        released.then(() => route.continue()),
      );
      await open(page);
      await play(page, await savedGame(page), 2);
      await takeFirstHint(page);
      await part(page, 'restart').click();
      await expect(part(page, 'prompt')).toBeVisible();
      release();
      await expect(mark(page)).toBeVisible();
      await part(page, 'confirm').click();
      await expect(moveCount(page)).toHaveText('0');
      expect(complaints.splice(0).filter((text) => !text.includes('blocked'))).toEqual([]);
    });
  });
});
