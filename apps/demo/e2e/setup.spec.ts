import { written } from '../test/recorded.js';
import { button, expect, expectNoAxeViolations, open, part, readBoard, test } from './support.js';

test('a position is tapped in, played, and found again by Back', async ({ page }) => {
  const position = '128 128 0 / 0 0 0 / 0 0 4';
  const expectBoard = () => expect.poll(async () => written(await readBoard(page))).toBe(position);
  await open(page, '#/setup');
  await expect(button(page, 'Play it')).toBeDisabled();
  await button(page, '3×3').click();
  await button(page, '128').click();
  await button(page, /^Row 1, column 1/).click();
  for (const key of ['ArrowRight', 'Enter', 'ArrowDown', 'Enter', 'Enter'])
    await page.keyboard.press(key);
  await button(page, '4').click();
  await button(page, /^Row 3, column 3/).click();
  await expectBoard();
  await expect(page.getByRole('textbox')).toHaveValue(/^128 128 +\.\n/);

  await button(page, 'Play it').click();
  await expect(page.getByRole('heading', { name: 'Side game' })).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(part(page, 'overlay')).toContainText('You win!');
  await page.goBack();
  await expect(button(page, 'Play it')).toBeEnabled();
  await expectBoard();
});

test('a pasted position gets its best move', async ({ page }) => {
  await open(page, '#/setup');
  // Only one move is legal, so any solver must find it.
  await page.getByRole('textbox').fill('[[2, 4], [8, 16], [0, 0]]');
  await button(page, 'Best move').click();
  await expect(page.getByText('Best move: Down')).toBeVisible();
  await expectNoAxeViolations(page);

  const tile = (await page.locator('[data-part="tile"][data-value="16"]').boundingBox())!;
  const cell = (await button(page, 'Row 2, column 2: 16').boundingBox())!;
  expect(cell.x + cell.width / 2).toBeCloseTo(tile.x + tile.width / 2, 0);
  expect(cell.y + cell.height / 2).toBeCloseTo(tile.y + tile.height / 2, 0);

  await page.getByRole('textbox').fill('2 4 / 8 16');
  await expect(page.getByText('Best move: Down')).toBeHidden();
  await expect(page.getByText('No move is possible here.')).toBeVisible();
  await page.getByRole('textbox').fill('2 4 0 / 8 16 0');
  await button(page, 'Best move').click();
  await expect(page.getByText('Best move: Right')).toBeVisible();
});

for (const [locale, problem, playIt] of [
  ['en', 'Row 2, column 1: "<b>3" is not a tile', 'Play it'],
  ['zh-CN', '第 2 行第 1 列不是有效的方块', '开始玩'],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });
    test('a mistake in pasted text is pointed out, as text', async ({ page }) => {
      await open(page, '#/setup');
      await page.getByRole('textbox').fill('2 2\n0 0');
      await page.getByRole('textbox').fill('2 2\n<b>3 0');
      await expect(page.getByRole('textbox')).toHaveAccessibleDescription(new RegExp(problem));
      await expect(button(page, playIt)).toBeDisabled();
      await expectNoAxeViolations(page);
    });
  });
}
