import { createGame } from '@2048/core';
import type { Locator } from '@playwright/test';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { downloadNames } from '../downloads.js';
import {
  button,
  copied,
  expect,
  expectNoAxeViolations,
  expectPosition,
  onDesktopOnly,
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

async function pickTile(example: Locator, value: number) {
  const index = (await readBoard(example)).flat().indexOf(value);
  await part(example, 'tile')
    .and(example.locator(`[data-row="${index >> 2}"][data-column="${index % 4}"]`))
    .click();
  return index;
}

test('power-ups swap and smash tiles, come back with a new game, and stay spent in a restored one', async ({
  page,
}) => {
  const example = page.getByRole('region', { name: 'Power-ups' });
  const tiles = async () => (await readBoard(example)).flat();
  for (let move = 0; !(await tiles()).includes(4) || !(await tiles()).includes(2); move++) {
    await part(example, 'board').press(['ArrowLeft', 'ArrowDown', 'ArrowRight'][move % 3]!);
  }
  const before = await tiles();
  await button(example, 'Swap ×2').click();
  const [two, four] = [await pickTile(example, 2), await pickTile(example, 4)];
  const swapped = before.with(two, 4).with(four, 2);
  await expect.poll(tiles).toEqual(swapped);

  await button(example, 'Hammer ×2').click();
  await expect(example.getByRole('status').getByText('Pick a tile.')).toBeVisible();
  const smashed = await pickTile(example, 4);
  await expect.poll(tiles).toEqual(swapped.with(smashed, 0));
  await expect(button(example, 'Hammer ×1')).toBeVisible();

  await part(example, 'restart').click();
  await part(example, 'confirm').click();
  await expect(button(example, 'Hammer ×2')).toBeEnabled();
  await part(example, 'restore').click();
  for (const tool of ['Hammer ×1', 'Swap ×1']) await expect(button(example, tool)).toBeVisible();
});

test('a win shows the custom screen, in either language', async ({ page }) => {
  await part(page.locator('.example-win-screen'), 'board').press('ArrowLeft');
  const overlay = part(page, 'overlay');
  await expect(overlay).toContainText('COFFEE-12');
  await button(page, 'Menu').click();
  await button(page, '简体中文').click();
  await page.keyboard.press('Escape');
  await expect(overlay).toContainText('请你喝杯咖啡');
  await expectNoAxeViolations(page);
  await button(overlay, '再玩一次').click();
  await expect(overlay).toHaveCount(0);
});

test.describe(() => {
  onDesktopOnly();

  test('each example stands beside its real source', async ({ page }) => {
    for (const name of ['power-ups', 'timed', 'win-screen', 'race', 'faces']) {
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

  test('a custom face moves with its tile', async ({ page }) => {
    const faces = page.getByRole('region', { name: 'Custom tile faces' });
    await part(faces, 'board').press('ArrowLeft');
    const tile = faces.locator('[data-part="tile"][data-value="64"][data-column="0"]');
    await expect(tile.locator('circle')).toHaveCount(6);
  });

  test('the timed game stops 30 seconds after its first move', async ({ page }) => {
    await page.clock.install();
    await page.reload();
    const example = page.getByRole('region', { name: 'Against the clock' });
    const press = async () => {
      for (const key of ['ArrowLeft', 'ArrowRight']) await part(example, 'board').press(key);
    };
    await expect(example.getByRole('timer')).toHaveText('Seconds: 30');
    await page.clock.fastForward(60_000);
    await expect(example.getByRole('timer')).toHaveText('Seconds: 30');
    await press();
    await page.clock.fastForward(31_000);
    await expect(part(example, 'overlay')).toContainText('Time is up!');
    const last = await readBoard(example);
    await press();
    expect(await readBoard(example)).toEqual(last);

    await button(example, 'Play again').click();
    await expect(example.getByRole('timer')).toHaveText('Seconds: 30');
    await expect(part(example, 'overlay')).toHaveCount(0);
  });

  test('the options are kept in the link, and the widest game has its width', async ({ page }) => {
    const playground = page.getByRole('region', { name: 'Playground' });
    await playground.getByLabel('Seed').fill('a/b? 100% <img src=x>种子.');
    await button(playground, 'Look').click();
    await playground.getByLabel('Max. width').fill('512');
    await playground.getByLabel('Accent').fill('#008080');
    await expect(part(playground, 'board')).toHaveCSS('width', '512px');
    const code = await playground.locator('code').textContent();
    await expect(page).toHaveURL(await copied(button(playground, 'Copy link')));

    await page.reload();
    await expect(playground.locator('code')).toHaveText(code!);
    await expect(playground.locator('img')).toHaveCount(0);

    await open(page, '#/embed/rows=9/columns=5');
    await expect(page.getByRole('alert')).toContainText('left out: rows=9');
    await expect(playground.locator('code')).toContainText('rules={{ columns: 5 }}');
  });

  test('a link that is followed just after a change is not written over', async ({ page }) => {
    const playground = page.getByRole('region', { name: 'Playground' });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await playground.getByLabel('Rows').fill('3');
    // A busy browser changes the address some time before it says so.
    await page.evaluate(() => history.pushState(null, '', '#/embed/columns=5'));
    await page.clock.runFor(1000);
    await page.evaluate(() => dispatchEvent(new HashChangeEvent('hashchange')));
    await expect(playground.locator('code')).toContainText('rules={{ columns: 5 }}');
  });

  test('the warm theme colours the preview alone, and joins the code', async ({ page }) => {
    const playground = page.getByRole('region', { name: 'Playground' });
    const example = part(page.getByRole('region', { name: 'Power-ups' }), 'board');
    await button(playground, 'Look').click();
    await button(playground, 'Warm').click();
    await expect(playground.locator('code')).toContainText("import '@2048/react/themes/warm.css';");
    for (const theme of ['Light', 'Dark']) {
      await button(playground, theme).click();
      const swatch = await playground.getByLabel('Board', { exact: true }).inputValue();
      const channels = swatch.match(/\w\w/g)!.map((digits) => parseInt(digits, 16));
      const colour = `rgb(${channels.join(', ')})`;
      await expect(part(playground, 'board')).toHaveCSS('background-color', colour);
      await expect(example).toHaveCSS('background-color', 'rgb(223, 226, 243)');
    }
  });

  test('the offered script tag shows the game of the preview', async ({ page }, { outputDir }) => {
    const look = 'board=102030/palette=warm/durationMs=0/swipe=false';
    await open(page, `#/embed/merge=classic/rows=3/target=0/undo=false/arrows=true/${look}`);
    const playground = page.getByRole('region', { name: 'Playground' });
    await playground.getByLabel('Seed').fill('"种子" &amp;');
    await button(playground, 'Script tag').click();
    await expect(part(playground, 'arrows')).toHaveCount(0);
    await expect(page.getByRole('region', { name: 'Install it' })).toContainText('game-2048.js');
    await expectNoAxeViolations(page);
    const html = await copied(button(playground, 'Copy code'));
    const playTwice = async (game: Locator) => {
      for (const key of ['ArrowLeft', 'ArrowDown']) await part(game, 'board').press(key);
      return readBoard(game);
    };
    const previewed = await playTwice(playground);
    const panel = await part(playground, 'restart').evaluate(
      (restart) => getComputedStyle(restart).backgroundColor,
    );

    await build({
      root: fileURLToPath(new URL('../../../packages/element', import.meta.url)),
      logLevel: 'error',
      build: { outDir: outputDir, minify: false, sourcemap: false },
    });
    const theme = new URL('../../../packages/react/src/themes/warm.css', import.meta.url);
    copyFileSync(theme, join(outputDir, 'warm.css'));
    writeFileSync(join(outputDir, 'index.html'), html);
    await page.goto(pathToFileURL(join(outputDir, 'index.html')).href);
    expect(await playTwice(page.locator('game-2048'))).toEqual(previewed);
    await expect(part(page, 'board')).toHaveCSS('background-color', 'rgb(16, 32, 48)');
    await expect(part(page, 'board')).toHaveCSS('width', '336px');
    await expect(part(page, 'restart')).toHaveCSS('background-color', panel);
    await expect(page.locator('game-2048')).toHaveJSProperty('animation', 0);
    await expect(page.locator('game-2048')).toHaveJSProperty('swipe', 'none');
    await expect(part(page, 'undo')).toHaveCount(0);
  });

  test("the links and commands fetch the build's downloads from the site's own address", async ({
    page,
    site,
  }) => {
    const install = page.getByRole('region', { name: 'Install it' });
    for (const format of ['script', 'react']) {
      await open(page, `?from=chat#/embed/format=${format}/palette=warm`);
      const links = await install
        .getByRole('link')
        .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
      expect(links).toHaveLength(2);
      expect(downloadNames.map((name) => site.address + name)).toEqual(
        expect.arrayContaining(links),
      );
      const commands = (await install.locator('code').first().textContent())!.split('\n');
      expect(commands.map((command) => command.split('"')[1])).toEqual(links);
    }
    const manual = readFileSync(new URL('../../../docs/install.md', import.meta.url), 'utf8');
    expect(manual.split('\n')).toContain(await install.locator('code').last().textContent());
  });
});
