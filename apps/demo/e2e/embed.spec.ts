import { createGame, formatBoard, gameReducer, toBoard } from '@2048/core';
import { readFileSync } from 'node:fs';
import {
  button,
  copied,
  expect,
  expectNoAxeViolations,
  expectPosition,
  open,
  part,
  readBoard,
  test,
} from './support.js';

test.beforeEach(({ page }) => open(page, '#/embed'));

test('the playground changes the live component, and copies the code for it', async ({ page }) => {
  const playground = page.getByRole('region', { name: 'Playground' });
  const seed = '<b>"mine"';
  await button(playground, 'Classic').click();
  await playground.getByLabel('Rows').fill('3');
  await playground.getByLabel('Seed').fill(seed);
  await expectPosition(playground, createGame({ seed, rules: { rows: 3 } }));

  await button(playground, 'Look').click();
  await button(playground, 'Dark').click();
  await playground.getByLabel('Width').fill('240');
  await playground.getByLabel('Board', { exact: true }).fill('#102030');
  await expect(part(playground, 'board')).toHaveCSS('background-color', 'rgb(16, 32, 48)');
  await expect(part(playground, 'board')).toHaveCSS('width', '240px');
  await expectNoAxeViolations(page);

  await button(playground, 'Behaviour').click();
  await playground.getByRole('checkbox', { name: 'Undo' }).uncheck();
  await playground.getByLabel('Arrow buttons').check();
  await expect(part(playground, 'undo')).toHaveCount(0);
  await expect(part(playground, 'arrows')).toBeVisible();
  await expectNoAxeViolations(page);

  const code = await copied(button(playground, 'Copy code'));
  expect(code).toBe(await playground.locator('code').textContent());
  for (const line of [
    "rules={{ merge: 'classic', mergeScore: 'tile-value', rows: 3 }}",
    `seed={${JSON.stringify(seed)}}`,
    'undo={false}',
    'theme="dark"',
    "'--g2048-board': '#102030'",
    '<GameArrows />',
  ]) {
    expect(code).toContain(line);
  }
  await button(playground, 'Reset').click();
  await expect(part(playground, 'undo')).toBeVisible();
});

test('each example stands beside its real source', async ({ page }) => {
  for (const name of ['race', 'layout', 'faces', 'reducer']) {
    const source = readFileSync(
      new URL(`../src/screens/embed/examples/${name}.tsx`, import.meta.url),
      'utf8',
    );
    expect(await page.getByRole('group', { name: `${name}.tsx` }).textContent()).toBe(source);
  }
});

test('two boards race on one seed, each with its own keys', async ({ page }) => {
  const boards = part(page.getByRole('region', { name: 'Two boards' }), 'root');
  const [left, right] = [boards.first(), boards.last()];
  const start = await readBoard(right);
  await part(left, 'board').focus();
  for (const key of 'asd') await page.keyboard.press(key);
  expect(await readBoard(right)).toEqual(start);
  expect(await readBoard(left)).not.toEqual(start);
  for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  expect(await readBoard(right)).toEqual(await readBoard(left));
});

test('the custom layout, the custom faces and the bare reducer all play', async ({ page }) => {
  const layout = page.getByRole('region', { name: 'Your own layout' });
  const start = await readBoard(layout);
  for (const name of ['Left', 'Right']) await button(layout, name).click();
  await expect.poll(() => readBoard(layout)).not.toEqual(start);

  const faces = page.getByRole('region', { name: 'Custom tile faces' });
  await part(faces, 'board').press('ArrowLeft');
  const tile = faces.locator('[data-part="tile"][data-value="64"][data-column="0"]');
  await expect(tile.locator('circle')).toHaveCount(6);

  const reducer = page.getByRole('region', { name: 'The bare reducer' });
  await button(reducer, '↑').click();
  const moved = gameReducer(createGame({ seed: 7 }), { type: 'move', direction: 'up' });
  expect(await reducer.locator('pre').first().textContent()).toBe(formatBoard(toBoard(moved)));
});
