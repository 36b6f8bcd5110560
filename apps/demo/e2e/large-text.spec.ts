import { createSession, serialize, sessionReducer } from '@2048/core';
import type { Page } from '@playwright/test';
import { playOut } from '../test/games.js';
import { button, expect, open, ownGameKey, part, preload, settle, test } from './support.js';

const board = [[256, 256, 512, 1024], ...Array<number[]>(3).fill([0, 0, 0, 0])];
const endings = {
  win: sessionReducer(createSession({ board, seed: 1 }), { type: 'move', direction: 'left' }),
  loss: playOut({ seed: 3 }).at(-1)!,
};

/** As the browser's own setting does. */
async function setTextSize(page: Page, percent: number) {
  const cdp = await page.context().newCDPSession(page);
  const size = (16 * percent) / 100;
  await cdp.send('Page.setFontSizes', { fontSizes: { standard: size, fixed: size } });
  await expect(page.locator('html')).toHaveCSS('font-size', `${size}px`);
  await settle(page);
}

/** The texts of the parts that reach out of the box, or out of the screen's width. */
const spillingFrom = (page: Page, box: string, parts: string) =>
  page.locator(box).evaluate((element, parts) => {
    const outer = element.getBoundingClientRect();
    return [...element.querySelectorAll(parts)]
      .filter((inner) => {
        const { top, bottom, left, right, width } = inner.getBoundingClientRect();
        const isBeside =
          left < Math.max(0, outer.left) - 1 ||
          right > Math.min(document.documentElement.clientWidth, outer.right) + 1;
        const isCut = inner.scrollWidth > inner.clientWidth + 1;
        return width > 0 && (isBeside || isCut || top < outer.top - 1 || bottom > outer.bottom + 1);
      })
      .map((inner) => inner.textContent || inner.ariaLabel);
  }, parts);

for (const [name, session] of Object.entries(endings)) {
  test(`with large text, the header and the card of a ${name} hold their content`, async ({
    page,
    context,
    isMobile,
  }) => {
    await preload(context, { [ownGameKey]: serialize(session) });
    if (isMobile) await page.setViewportSize({ width: 320, height: 568 });
    await open(page);
    await expect(part(page, 'overlay')).toBeVisible();
    for (const percent of [150, 200]) {
      await setTextSize(page, percent);
      const spilling = [
        ...(await spillingFrom(page, 'header', 'a, button')),
        ...(await spillingFrom(page, '[data-part="overlay"]', 'h2, p, dt, dd, .ending button')),
      ];
      expect.soft(spilling, `${percent}%`).toEqual([]);
    }
  });
}

test('with text at 200%, no screen and no menu is wider than a phone', async ({
  page,
  isMobile,
  viewport,
}) => {
  test.skip(!isMobile, 'It needs a phone.');
  await open(page);
  await setTextSize(page, 200);
  for (const link of ['#/', '#/daily', '#/setup', '#/stats', '#/help', '#/embed']) {
    await open(page, link);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, link).toBe(viewport!.width);
  }
  await button(page, 'Menu').click();
  expect(await spillingFrom(page, 'dialog > .stack', 'a, button')).toEqual([]);
});
