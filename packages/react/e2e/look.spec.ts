import type { Page } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import {
  addStyle,
  everyTile,
  expect,
  expectNoAxeViolations,
  expectPicture,
  nearWin,
  part,
  picture,
  play,
  settle,
  show,
  test,
} from './support.js';

function luminance(colour: string) {
  const [red, green, blue] = colour.match(/[\d.]+/g)!.map((byte) => {
    const share = Number(byte) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

const contrastOf = ({ ink, light }: { ink: number; light: number }) =>
  (Math.max(ink, light) + 0.05) / (Math.min(ink, light) + 0.05);

async function tileColours(page: Page) {
  const colours = await part(page, 'tile').evaluateAll((tiles) =>
    tiles.map((tile) => [getComputedStyle(tile).color, getComputedStyle(tile).backgroundColor]),
  );
  return colours.map(([text, fill]) => ({ fill, ink: luminance(text!), light: luminance(fill!) }));
}

const isDark = (page: Page) =>
  part(page, 'board')
    .evaluate((board) => getComputedStyle(board).backgroundColor)
    .then((colour) => luminance(colour) < 0.2);

for (const theme of ['light', 'dark']) {
  test(`${theme}: every tile is legible, and lightness alone orders them`, async ({ page }) => {
    await show(page, { board: everyTile, theme });
    const colours = await tileColours(page);
    expect(colours).toHaveLength(18);
    expect(colours.filter((tile) => contrastOf(tile) < 4.5)).toEqual([]);
    const scale = colours.slice(0, 17).map(({ light }) => (theme === 'dark' ? light : -light));
    expect(scale).toEqual([...new Set(scale)].toSorted((a, b) => a - b));
  });

  test(`${theme}: the warm theme colours every tile anew, and legibly`, async ({ page }) => {
    await show(page, { board: everyTile, theme });
    const stock = (await tileColours(page)).map(({ fill }) => fill);
    const path = fileURLToPath(new URL('../src/themes/warm.css', import.meta.url));
    await page.addStyleTag({ path });
    const colours = await tileColours(page);
    expect(await isDark(page)).toBe(theme === 'dark');
    expect(colours.filter(({ fill }) => stock.includes(fill))).toEqual([]);
    expect(new Set(colours.map(({ fill }) => fill)).size).toBe(15);
    expect(colours.filter((tile) => contrastOf(tile) < 4.5)).toEqual([]);
    await play(page, { board: nearWin, theme }, ['left']);
    await expectNoAxeViolations(page);
  });
}

test('the theme follows the host, the system, or what it is told', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const darkness = async () => {
    const found = [];
    for (const theme of ['inherit', 'system', 'light', 'dark']) {
      await show(page, { theme });
      found.push(await isDark(page));
    }
    return found;
  };
  expect(await darkness()).toEqual([false, true, false, true]);
  await page.emulateMedia({ colorScheme: 'light' });
  await addStyle(page, 'html { color-scheme: dark }');
  expect(await darkness()).toEqual([true, false, false, true]);
});

for (const [width, fontSize] of [
  [240, 16],
  [240, 32],
  [600, 16],
]) {
  test(`everything fits ${width} px at every size, with ${fontSize} px text`, async ({ page }) => {
    await addStyle(page, `html { --g2048-font-size: ${fontSize}px } #app { width: ${width}px }`);
    for (const [rows, columns] of [
      [2, 2],
      [3, 3],
      [4, 4],
      [5, 5],
      [6, 6],
      [7, 7],
      [8, 8],
      [2, 8],
      [8, 2],
    ] as const) {
      const powers = [17, 14, 10, 7, 1, 4, 20, 52];
      const board = Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, (_, column) => 2 ** powers[(row * columns + column) % 8]!),
      );
      await show(page, { board, animation: false });
      const overflowing = await page.evaluate(() =>
        [...document.querySelectorAll('[data-part]')]
          .filter((element) => {
            const contents = document.createRange();
            contents.selectNodeContents(element);
            const isTile = element.matches('.g2048-tile');
            const inner = (isTile ? contents : element).getBoundingClientRect();
            const outer = (
              isTile ? element : document.getElementById('app')!
            ).getBoundingClientRect();
            return (
              inner.left < outer.left ||
              inner.right > outer.right + 0.1 ||
              inner.height > outer.height
            );
          })
          .map((element) => element.outerHTML),
      );
      expect(overflowing).toEqual([]);
    }
  });
}

test("the overlay's words and buttons are within reach on the flattest board", async ({ page }) => {
  await addStyle(page, '#app { width: 240px }');
  await play(page, { board: picture('1024 1024 . . . . . . / . . . . . . . .') }, ['left']);
  await settle(page);
  const overlay = (await part(page, 'overlay').boundingBox())!;
  for (const child of await part(page, 'overlay').locator('> *').all()) {
    const box = (await child.boundingBox())!;
    expect(box.y).toBeGreaterThanOrEqual(overlay.y);
    expect(box.y + box.height).toBeLessThanOrEqual(overlay.y + overlay.height);
  }
  await part(page, 'continue').click();
});

test('the overlay is grey, and covers just the board', async ({ page }) => {
  await play(page, { board: nearWin }, ['left']);
  expect(await part(page, 'overlay').boundingBox()).toEqual(
    await part(page, 'board').boundingBox(),
  );
  await expect(part(page, 'overlay')).toHaveCSS('background-color', /^rgba\(5\d, 5\d, [56]\d,/);
});

test("a host's variables restyle the game from any ancestor", async ({ page }) => {
  const rows = [
    ['width', '300px', '[data-part="board"]', 'width'],
    ['font', 'serif', '[data-part="tile"]', 'font-family', 'serif, sans-serif'],
    ['radius', '3px', '[data-part="board"]', 'border-radius'],
    ['tile-radius', '5px', '[data-part="tile"]', 'border-radius'],
    ['gap', '2px', '.g2048-tiles', 'row-gap'],
    ['tile-shadow', 'none', '[data-part="tile"]', 'box-shadow'],
    ...[
      ['text', '[data-part="score"]', 'color'],
      ['board', '[data-part="board"]', 'background-color'],
      ['cell', '[role="gridcell"]', 'background-color'],
      ['panel', '[data-part="undo"]', 'background-color'],
      ['accent', '[data-part="continue"]', 'background-color'],
      ['accent-text', '[data-part="continue"]', 'color'],
      ['overlay', '[data-part="overlay"]', 'background-color'],
      ['overlay-text', '[data-part="overlay"]', 'color'],
      ...everyTile
        .flat()
        .filter(Boolean)
        .flatMap((value) => {
          const name = value > 131072 ? 'tile' : `tile-${value}`;
          const tile = `#all [data-part="tile"][data-value="${value}"]`;
          return [
            [name, tile, 'background-color'],
            [`${name}-text`, tile, 'color'],
          ];
        }),
    ].map(([name, selector, property], index) => [name, `rgb(1, 2, ${index})`, selector, property]),
  ] as [string, string, string, string, string?][];
  await addStyle(
    page,
    `html { ${rows.map(([name, value]) => `--g2048-${name}: ${value};`).join('')} }`,
  );
  await page.evaluate(
    ([won, all]) => {
      host.render(
        host.h('div', null, host.game({ board: won }), host.game({ board: all, id: 'all' })),
      );
    },
    [nearWin, everyTile],
  );
  await part(page, 'board').first().press('ArrowLeft');
  for (const [, value, selector, property, expected = value] of rows) {
    await expect(page.locator(selector).first()).toHaveCSS(property, expected);
  }
});

test('in forced colours, tiles have outlines and stay on their cells', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await show(page, { board: everyTile });
  await expect(part(page, 'tile').first()).toHaveCSS('outline-color', /^rgb\(/);
  await expectPicture(page, everyTile);
});

test('parts stand in the order given, with the overlay on the board', async ({ page }) => {
  for (const order of [
    'Board Overlay Controls Score',
    'Score Board Controls Overlay',
    'Controls Score Board Overlay',
  ]) {
    await page.evaluate((order) => {
      const parts = order.split(' ').map((name) => host.h(Reflect.get(host, `Game${name}`)));
      const board = [
        [2, 4],
        [4, 2],
      ];
      const Scene = () =>
        host.h(host.GameRoot, { game: host.useGame({ board }), style: { padding: 20 } }, ...parts);
      host.render(host.h(Scene));
    }, order);
    const tops = await page
      .locator('.g2048-scores, .g2048-board, .g2048-controls')
      .evaluateAll((parts) => parts.map((each) => each.getBoundingClientRect().top));
    expect(tops).toEqual(tops.toSorted((a, b) => a - b));
    expect(await part(page, 'overlay').boundingBox()).toEqual(
      await part(page, 'board').boundingBox(),
    );
  }
});
