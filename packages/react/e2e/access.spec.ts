import type { Page } from '@playwright/test';
import {
  addStyle,
  boardAfter,
  chainBoard,
  circling,
  everyTile,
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

const status = (page: Page) => page.getByRole('status');

for (const theme of ['light', 'dark']) {
  test(`${theme}: no state has an axe violation`, async ({ page }) => {
    await addStyle(page, `html { color-scheme: ${theme}; background: Canvas }`);
    await page.evaluate((board) => {
      const { h, GameArrows, GameHint } = host;
      const children = [h(GameArrows, { key: 1 }), h(GameHint, { key: 2, direction: 'up' })];
      host.render(host.game({ board, children, storageKey: 'k', storage: {} }));
    }, everyTile);
    await expect(part(page, 'notice')).toBeVisible();
    await expectNoAxeViolations(page);
    await play(page, { board: nearWin }, ['left']);
    await expectNoAxeViolations(page);
    await part(page, 'restart').first().click();
    await expectNoAxeViolations(page);
    await play(page, { board: nearLoss }, ['left']);
    await expectNoAxeViolations(page);
    await show(page, { board: nearLoss, readOnly: true });
    await expectNoAxeViolations(page);
  });
}

test('the board is named, tells its keys, and can be read by row and cell', async ({ page }) => {
  await show(page, { board: picture('2 . 1024 / . 8 .') });
  await expect(part(page, 'board')).toMatchAriaSnapshot(`
    - grid "2048 board, 2 by 3":
      - /children: deep-equal
      - row:
        - gridcell "2"
        - gridcell "empty"
        - gridcell "1024"
      - row:
        - gridcell "empty"
        - gridcell "8"
        - gridcell "empty"
  `);
  await expect(part(page, 'board')).toHaveAccessibleDescription(/arrow keys.*Undo with U/);
  await show(page, { keys: { up: ['KeyI'] }, undo: false });
  await expect(part(page, 'board')).toHaveAccessibleDescription(/^Up: I\. Down: (?!.*Undo)/);
});

test('each turn is announced', async ({ page }) => {
  await play(page, { board: chainBoard, seed: 1 }, ['up']);
  await expect(status(page)).toHaveText('Up is blocked.');
  await press(page, ['left']);
  const cells = boardAfter({ board: chainBoard, seed: 1 }, ['left']).flat();
  const at = cells.findLastIndex(Boolean);
  await expect(status(page)).toHaveText(
    `Merged 16. New ${cells[at]} at row ${(at >> 2) + 1}, column ${(at & 3) + 1}.`,
  );
  await play(page, { board: nearWin }, ['left', 'down']);
  await expect(status(page)).toHaveText(/^Merged 2048\..* You win! Score: 4$/);
  await play(page, { board: nearLoss }, ['left']);
  await expect(status(page)).toHaveText(/Game over/);
});

test('fast play is announced once, at its end', async ({ page }) => {
  await page.clock.install();
  await play(page, { seed: 7 });
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const direction of circling(10)) {
    await press(page, [direction]);
    await page.clock.runFor(100);
  }
  await expect(status(page)).toHaveText('');
  await page.clock.runFor(500);
  await expect(status(page)).toHaveText(
    /^(Merged (\d|, | ?and )+\. )?New \d at row \d, column \d\.$/,
  );
});

test('a whole game works by keyboard alone, with the focus in view', async ({ page }) => {
  const expectFocus = async (name: string) => {
    await expect(page.locator(':focus')).toHaveAttribute('data-part', name);
    await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
  };
  await show(page, { board: picture('1024 1024 / 8 16') });
  await page.keyboard.press('Tab');
  await expectFocus('board');
  await press(page, ['left']);
  await expectFocus('continue');
  await page.keyboard.press('Enter');
  await expectFocus('overlay');
  await page.keyboard.press('Tab');
  await expectFocus('restart');
  await page.keyboard.press('Space');
  await expectFocus('board');

  await play(page, { seed: 7 }, ['left']);
  await page.keyboard.press('Tab');
  await expectFocus('undo');
  await page.keyboard.press('Enter');
  await expectFocus('board');
  await press(page, ['left']);
  await part(page, 'restart').press('Enter');
  await expectFocus('cancel');
  await page.keyboard.press('Enter');
  await expectFocus('board');
});

test('keys go on working after a click on any button', async ({ page }) => {
  await play(page, { seed: 7 }, circling(3));
  await part(page, 'undo').click();
  await part(page, 'redo').click();
  await press(page, ['up']);
  await part(page, 'restart').click();
  await part(page, 'cancel').click();
  await press(page, ['left']);
  await expectBoard(page, boardAfter({ seed: 7 }, circling(5)));
});

test('the overlay leaves the focus alone when it is elsewhere', async ({ page }) => {
  await page.evaluate((board) => {
    const { h, game } = host;
    host.render(
      h('div', null, h('a', { href: '#' }, 'Elsewhere'), game({ board, keyboard: 'page' })),
    );
  }, nearWin);
  await part(page, 'board').focus();
  await page.getByRole('link').press('ArrowLeft');
  await expect(part(page, 'overlay')).toBeVisible();
  await expect(page.getByRole('link')).toBeFocused();
});

test('in Chinese, no English is left', async ({ page }) => {
  await page.evaluate((board) => {
    host.render(host.game({ board, messages: host.simplifiedChinese, locale: 'zh-CN' }));
  }, nearWin);
  await part(page, 'board').press('ArrowLeft');
  await part(page, 'restart').first().click();
  await expect(status(page)).toContainText('你赢了');
  const words = await part(page, 'root').evaluate((root) => [
    root.textContent,
    ...Array.from(
      root.querySelectorAll('*'),
      (each) => `${each.ariaLabel ?? ''}${each.getAttribute('title') ?? ''}`,
    ),
  ]);
  expect(words.join('')).not.toMatch(/[a-z]/);
});

test('in a right-to-left page, Undo and Redo trade their icons', async ({ page }) => {
  // Each on whole pixels, and alike in all but its icon.
  await addStyle(page, '[data-part="controls"] > * { position: fixed; top: 0; left: 0 }');
  await play(page, { seed: 7, animation: false }, circling(2));
  await page.keyboard.press('KeyU');
  async function icons(direction: string) {
    await addStyle(page, `#app { direction: ${direction} }`);
    const shot = (name: string) =>
      part(page, name).screenshot({ style: `button:not([data-part="${name}"]) { opacity: 0 }` });
    return [await shot('undo'), await shot('redo')].map((image) => image.toString('base64'));
  }
  const [undo, redo] = await icons('ltr');
  expect(undo).not.toBe(redo);
  expect(await icons('rtl')).toEqual([redo, undo]);
});

test("numbers follow the locale, and a host's strings stay text", async ({ page }) => {
  const messages = { restart: '<b>$&</b>', won: '<img src=x>' };
  const props = { board: nearWin, rules: { mergeScore: 12345 }, locale: 'de', messages };
  await play(page, props, ['left']);
  await expect(part(page, 'score')).toHaveText('12.345');
  await expect(part(page, 'restart').first()).toHaveText('<b>$&</b>');
  await expect(status(page)).toContainText('<img src=x>');
  await expect(page.locator('b, img')).toHaveCount(0);
  for (const [locale, score] of [
    ['en_US', '12,345'],
    ['de_DE', '12.345'],
    ['', '12,345'],
  ] as const) {
    await show(page, { ...props, locale });
    await expect(part(page, 'score')).toHaveText(score);
  }
  await show(page, { ...props, locale: 'ar-EG' });
  await expect(part(page, 'tile').filter({ hasText: '٢٠٤٨' })).toHaveCount(1);
});

test('a held key, an undo to the start and a loss after Keep going are all told', async ({
  page,
}) => {
  await page.clock.install();
  await play(page, { board: picture('2 2 / . .'), seed: 1, rules: { fourChance: 0 } });
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, ['left', 'left', 'left', 'left']);
  await page.clock.resume();
  await expect(status(page)).toHaveText(/New 2 at .* Left is blocked\.$/);
  await page.keyboard.type('uuuu');
  await expect(status(page)).toHaveText('Move 0, score 0.');

  await play(page, { board: picture('1024 1024 / 8 16') }, ['left']);
  await page.keyboard.press('Enter');
  await expect(status(page)).toHaveText(/Game over/);
});

test('keys go on working after a click on the score or on a dead button', async ({ page }) => {
  await play(page, { seed: 7 });
  await part(page, 'score').click();
  await press(page, ['left']);
  await part(page, 'redo').click({ force: true });
  await press(page, ['down']);
  await expectBoard(page, boardAfter({ seed: 7 }, circling(2)));
});

test("a host's field in the overlay keeps the focus", async ({ page }) => {
  await page.evaluate((board) => {
    const { h } = host;
    function Scene() {
      const overlay = h(host.GameOverlay, null, h('input', { autoFocus: true }));
      return h(host.GameRoot, { game: host.useGame({ board }) }, h(host.GameBoard), overlay);
    }
    host.render(h(Scene));
  }, nearLoss);
  await part(page, 'board').press('ArrowLeft');
  await page.keyboard.type('a name');
  await expect(page.getByRole('textbox')).toHaveValue('a name');
});
