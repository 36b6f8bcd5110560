import type { Tile } from '@2048/core';
import type { Page } from '@playwright/test';
import {
  addStyle,
  chainBoard,
  everyTile,
  expect,
  expectPicture,
  part,
  picture,
  press,
  show,
  test,
} from './support.js';

test("under style-src 'self', the server's tiles have their places, sizes and colours", async ({
  page,
}) => {
  await addStyle(page, 'html { --g2048-tile-8: #010203; --g2048-tile-262144-text: #040506 }');
  const looks = () =>
    part(page, 'tile').evaluateAll((tiles) =>
      tiles.map((tile) => {
        const { color, backgroundColor, fontSize } = getComputedStyle(tile);
        return { color, backgroundColor, fontSize };
      }),
    );
  await show(page, { board: everyTile });
  const rendered = await looks();
  expect(rendered[2]!.backgroundColor).toBe('rgb(1, 2, 3)');
  expect(rendered[17]!.color).toBe('rgb(4, 5, 6)');

  await page.evaluate((board) => {
    host.render(null);
    const policy = { httpEquiv: 'Content-Security-Policy', content: "style-src 'self'" };
    document.head.append(Object.assign(document.createElement('meta'), policy));
    host.serve(host.game({ board }));
  }, everyTile);
  expect((await part(page, 'tile').first().boundingBox())!.width).toBeGreaterThan(50);
  await expectPicture(page, everyTile);
  expect(await looks()).toEqual(rendered);
});

/** The faces that have a size, and the smallest of those sizes. */
const facesOnShow = (page: Page) =>
  page.locator('.g2048-whole, .g2048-short').evaluateAll((faces) => {
    const sizeOf = (face: Element) => {
      const { fontSize, scale } = getComputedStyle(face);
      return parseFloat(fontSize) * parseFloat(scale);
    };
    const shown = faces.filter((face) => sizeOf(face) > 0);
    return {
      texts: shown.map((face) => face.dataset.text ?? face.textContent).join(' '),
      smallest: Math.min(...shown.map(sizeOf)),
    };
  });

test('a number is short only where it would be too small, and whole to a reader', async ({
  page,
}) => {
  const board = picture('512 2048 16384 131072 2097152 . . . / . . . . . . . .');
  await show(page, { board, style: { width: 328 } });
  const onPhone = await facesOnShow(page);
  expect(onPhone.texts).toBe('2048 16k 128k 2M');
  expect(onPhone.smallest).toBeGreaterThan(10);
  await expect(page.getByRole('gridcell').nth(2)).toHaveAccessibleName('16384');
  await expect(part(page, 'tile').nth(2)).toHaveText('16384');

  await show(page, { board, style: { width: 500 } });
  expect((await facesOnShow(page)).texts).toBe('2048 16384 131072 2M');
});

test('from 2048 up, each tile is far in colour from the one before', async ({ page }) => {
  const board = [11, 18].map((from) => Array.from({ length: 7 }, (_, at) => 2 ** (from + at)));
  for (const theme of ['light', 'dark']) {
    await show(page, { board, theme });
    const colours = await part(page, 'tile').evaluateAll((tiles) =>
      tiles.map((tile) => {
        tile.style.outlineColor = `oklab(from ${getComputedStyle(tile).backgroundColor} l a b)`;
        return getComputedStyle(tile)
          .outlineColor.match(/-?[\d.]+(e-\d+)?/g)!
          .map(Number);
      }),
    );
    const steps = colours
      .slice(1)
      .map((colour, at) => Math.hypot(...colour.map((value, axis) => value - colours[at]![axis]!)));
    // In Oklab, about 0.02 can just be told apart.
    expect(Math.min(...steps)).toBeGreaterThan(0.13);
  }
});

test('an image fills its tile, whatever its shape, unless the host sizes it', async ({ page }) => {
  await addStyle(page, 'img { max-width: 100%; height: auto } .half { width: 50% }');
  await page.evaluate((board) => {
    const { h } = host;
    const image = (width: number, height: number, className?: string) => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`;
      return h('img', { src: `data:image/svg+xml,${svg}`, width, height, className });
    };
    const faces = [image(900, 30), image(9, 600), h('picture', null, image(8, 8))];
    faces.push(image(30, 20, 'half'));
    host.render(host.game({ board, renderTile: ({ column }: Tile) => faces[column] }));
  }, chainBoard);
  for (const [column, share] of [1, 1, 1, 0.5].entries()) {
    const tile = (await part(page, 'tile').nth(column).boundingBox())!;
    const image = (await page.locator('img').nth(column).boundingBox())!;
    const margin = (tile.width * (1 - share)) / 2;
    expect(image.width).toBeCloseTo(tile.width * share, 0);
    expect(image.height).toBeCloseTo(tile.height * share, 0);
    expect(image.x).toBeCloseTo(tile.x + margin, 0);
    expect(image.y).toBeCloseTo(tile.y + margin, 0);
  }
  await expect(page.locator('img').first()).toHaveCSS('object-fit', 'cover');
});

test('a face that suspends shows its number meanwhile, and the focus stays', async ({ page }) => {
  const load = await page.evaluateHandle((board) => {
    const { h, React } = host;
    const { promise, resolve } = Promise.withResolvers<string>();
    // eslint-disable-next-line react-hooks/rules-of-hooks -- the game calls it while it renders
    const renderTile = ({ value }: Tile) => (value === 16 ? React.use(promise) : 'face');
    // With this seed, no new tile lands below the 16.
    const game = host.game({ board, seed: 1, renderTile });
    host.render(h(React.Suspense, { fallback: 'Wait' }, game));
    return resolve;
  }, chainBoard);
  await part(page, 'board').press('ArrowLeft');
  const tile = page.locator('[data-part="tile"][data-value="16"]');
  await expect(tile).toHaveText('16');
  await press(page, ['down']);
  await expect(tile).toHaveAttribute('data-row', '3');
  await load.evaluate((resolve) => resolve('loaded'));
  await expect(tile).toHaveText('loaded');
  await expect(part(page, 'board')).toBeFocused();
});
