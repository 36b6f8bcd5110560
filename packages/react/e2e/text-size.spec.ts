// The game's size under the page's and the reader's text settings, and on paper.
import { chromium, type Page } from '@playwright/test';
import { chromiumLaunch } from '../../../tools/browser/programs.js';
import { addStyle, everyTile, expect, nearWin, part, play, show, test } from './support.js';

/** The box, the text size and the corners of each of the game's elements. */
const measure = (page: Page) =>
  page.locator('[class^="g2048-"]:visible').evaluateAll((elements) =>
    elements.map((element) => {
      const { width, height } = element.getBoundingClientRect();
      const { fontSize, borderRadius } = getComputedStyle(element);
      return [element.className, width, height, fontSize, borderRadius].join();
    }),
  );

/** Visits the host in a browser of its own, with one of the reader's settings changed. */
async function withSetting(setting: string, address: string, visit: (page: Page) => Promise<void>) {
  const { args, ...launch } = chromiumLaunch();
  const browser = await chromium.launch({
    ...launch,
    args: [...args, `--blink-settings=${setting}`],
  });
  try {
    const page = await browser.newPage();
    await page.goto(address);
    await visit(page);
  } finally {
    await browser.close();
  }
}

for (const fit of [undefined, 'contain']) {
  test(`with fit=${fit}, no size follows the page's rem`, async ({ page }) => {
    await addStyle(page, '#app { width: 700px; height: 400px }');
    await play(page, { board: nearWin, fit, animation: false }, ['left']);
    const usual = await measure(page);
    for (const size of ['62.5%', '1px', '100px']) {
      await addStyle(page, `html { font-size: ${size} }`);
      expect(await measure(page), size).toEqual(usual);
    }
  });
}

test("sizes follow the reader's text size, or --g2048-font-size", ({ site }) =>
  withSetting('defaultFontSize=20', site.address, async (page) => {
    await addStyle(page, 'html { font-size: 10px; --g2048-font: monospace }');
    await show(page);
    await expect(part(page, 'restart')).toHaveCSS('font-size', '20px');
    await expect(part(page, 'board')).toHaveCSS('width', '640px');
    await addStyle(page, 'body { --g2048-font-size: 1.2rem }');
    await expect(part(page, 'restart')).toHaveCSS('font-size', '12px');
    await expect(part(page, 'board')).toHaveCSS('width', '384px');
  }));

test('a minimum font size shortens long numbers, and cuts off no digit', ({ site }) =>
  withSetting('minimumFontSize=16', site.address, async (page) => {
    const faces = async (side: number, width: number) => {
      const board = Array.from({ length: side }, () => Array<number>(side).fill(0));
      board[0]!.splice(0, 4, 16, 512, 2048, 131072);
      await show(page, { board, animation: false, style: { width } });
      return page.locator('.g2048-number').evaluateAll((faces) =>
        faces.flatMap((face) => {
          const room = face.closest('[data-part]')!.getBoundingClientRect();
          const { width, left, right } = face.getBoundingClientRect();
          if (width === 0) return [];
          const fits = left >= room.left && right <= room.right;
          return fits ? (face.dataset.text ?? face.textContent) : 'cut off';
        }),
      );
    };
    expect(await faces(4, 500)).toEqual(['16', '512', '2048', '131072']);
    expect(await faces(6, 380)).toEqual(['16', '512', '2048', '128k']);
    expect(await faces(8, 240)).toEqual(['16', '512', '2k', '128k']);
  }));

test('a printer that leaves out backgrounds still prints the grid and the tiles', async ({
  page,
}) => {
  await show(page, { board: everyTile });
  const cells = page.locator('[data-part="board"], [role="gridcell"], [data-part="tile"]');
  await page.emulateMedia({ media: 'print' });
  const settings = await cells.evaluateAll((all) =>
    all.map((each) => getComputedStyle(each).printColorAdjust),
  );
  expect(settings).toEqual(Array(39).fill('exact'));
});
