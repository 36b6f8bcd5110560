import {
  createGame,
  createSession,
  deserialize,
  gameReducer,
  serialize,
  toBoard,
} from '@2048/core';
import { expect, type Locator, type Page } from '@playwright/test';
import {
  arrowKeys,
  expectNoAxeViolations,
  paintedContrasts,
  part,
  readBoard,
  touchSwipe,
} from '../../../tools/browser/testing.js';
import type { Game2048EventDetail } from '../src/types.js';
import { afterDown, expectBoard, game, script, setAttributes, startOf, test } from './support.js';

test('a game is won and lost by keys, and the page hears of it', async ({ page, open }) => {
  // Axe must not see a fade, and the document does not list a shadow root's animations.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(`${script}<game-2048 rows="2" columns="3" target="8" seed="a"></game-2048>`);
  const events = await page.evaluateHandle(() => {
    const heard: ({ type: string } & Game2048EventDetail)[] = [];
    for (const type of ['move', 'win', 'lose'] as const) {
      document.addEventListener(type, ({ detail }) => heard.push({ type, ...detail }));
    }
    return heard;
  });
  async function playUntil(status: string) {
    for (let turn = 0; !(await part(page, 'overlay').count()); turn++) {
      await page.keyboard.press(['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'][turn % 4]!);
    }
    await expect(part(page, 'overlay')).toHaveAttribute('data-status', status);
  }

  await game(page).focus();
  await playUntil('won');
  await expectNoAxeViolations(page);
  await part(page, 'continue').press('Enter');
  await game(page).focus();
  await expect(part(page, 'overlay')).toHaveCount(0);
  await playUntil('lost');

  const heard = await events.jsonValue();
  expect(heard.map(({ type }) => type).join(' ')).toMatch(/^(move )+win (move )+lose$/);
  const moves = heard.filter(({ type }) => type === 'move');
  const { board, score, save } = heard.at(-1)!;
  expect(board).toEqual(await readBoard(page));
  expect(moves.reduce((sum, { points }) => sum + points, 0)).toBe(score);
  expect(deserialize(save)).toMatchObject({ value: { cursor: moves.length, game: { score } } });
});

test('attributes change while it runs, and a wrong one costs no game', async ({
  page,
  open,
  complaints,
}) => {
  await open(`<game-2048 seed="a" rows="many"></game-2048>${script}${script}`);
  const problem = '<game-2048>: rows must be a number, but it is';
  await expect(page.getByRole('alert')).toHaveText(`${problem} "many".`);

  await setAttributes(page, { rows: '5', columns: '3' });
  const options = { seed: 'a', rules: { rows: 5, columns: 3 } };
  await expectBoard(page, startOf(options));
  await part(page, 'board').press('ArrowDown');
  await expectBoard(page, afterDown(options));

  const light = await part(page, 'board').evaluate((board) => getComputedStyle(board).background);
  await setAttributes(page, { theme: 'dark', lang: 'zh-CN' });
  await expect(part(page, 'board')).not.toHaveCSS('background', light);
  await expect(part(page, 'restart')).toHaveText('新游戏');

  await setAttributes(page, { rows: '<b>9' });
  await expect(page.getByRole('alert')).toHaveText(`${problem} "<b>9".`);
  await setAttributes(page, { rows: '5' });
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expectBoard(page, afterDown(options));
  expect(complaints.splice(0)).toEqual([`${problem} "many".`, `${problem} "<b>9".`]);
});

for (const storage of ['', 'storage-key="mine"']) {
  test(`off the page, a game takes no keys and is kept ${storage}`, async ({ page, open }) => {
    await open(`${script}<game-2048 seed="a" keyboard="page" ${storage}></game-2048>`);
    await page.keyboard.press('ArrowDown');
    await expectBoard(page, afterDown({ seed: 'a' }));

    const removed = await game(page).evaluateHandle((element) => (element.remove(), element));
    await page.keyboard.press('ArrowUp');
    await removed.evaluate((element) => document.body.append(element));
    await expectBoard(page, afterDown({ seed: 'a' }));

    await page.reload();
    await expectBoard(page, storage ? afterDown({ seed: 'a' }) : startOf({ seed: 'a' }));
  });
}

test('off the page, a game that could not be saved is kept', async ({ page, open }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error('Full');
    };
  });
  await open(`${script}<game-2048 seed="a" storage-key="mine"></game-2048>`);
  await part(page, 'board').press('ArrowDown');
  await expect(part(page, 'notice')).toBeVisible();

  const removed = await game(page).evaluateHandle((element) => (element.remove(), element));
  await removed.evaluate((element) => document.body.append(element));
  await expectBoard(page, afterDown({ seed: 'a' }));
});

test('it plays on in an iframe, in a popup and back home', async ({ page, open }) => {
  await open(
    `${script}<game-2048 seed="a" keyboard="page"></game-2048><iframe title="A frame"></iframe>`,
  );
  const fill = await part(page, 'board').evaluate((board) => getComputedStyle(board).background);
  const element = await game(page).evaluateHandle((element) => element);
  let state = createGame({ seed: 'a' });
  async function playIn(window: Page, within: Locator) {
    await expect(part(within, 'board')).toHaveCSS('background', fill);
    // The keys must come from the new document, with the focus outside the game.
    await within.click({ position: { x: 2, y: 2 } });
    await within.evaluate((html) => html.ownerDocument.querySelector('game-2048')!.blur());
    for (const direction of ['down', 'left', 'up', 'right'] as const) {
      await window.keyboard.press(arrowKeys[direction]);
      state = gameReducer(state, { type: 'move', direction });
      await expect.poll(() => readBoard(within)).toEqual(toBoard(state));
    }
  }
  await playIn(page, page.locator('html'));

  await element.evaluate((element) => frames[0]!.document.body.append(element));
  await playIn(page, page.frameLocator('iframe').locator('html'));

  const opening = page.waitForEvent('popup');
  await element.evaluate((element) => window.open()!.document.body.append(element));
  const popup = await opening;
  await playIn(popup, popup.locator('html'));

  await element.evaluate((element) => document.body.append(element));
  await popup.close();
  await playIn(page, page.locator('html'));
});

test('in forced dark mode, every tile can be read', async ({ page, open }) => {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  const board = [0, 1, 2, 3].map((row) => [2, 4, 8, 16].map((value) => value * 16 ** row));
  await page.addInitScript(
    (save) => localStorage.setItem('mine:4,4,chain,4,2048,0.1:game1', save),
    serialize(createSession({ board: board.with(0, [0, 4, 8, 16]) })),
  );
  await open(`${script}<game-2048 storage-key="mine"></game-2048>`);
  await expect(part(page, 'tile')).toHaveCount(15);
  const tiles = await paintedContrasts(page, '[data-part="tile"]');
  expect(tiles.filter(({ contrast }) => contrast < 4.5)).toEqual([]);
});

test('the page gives it variables, messages and a box', async ({ page, open }) => {
  await open('<div id="box"><game-2048 seed="a" fit="contain"></game-2048></div>');
  await page.evaluate(() => {
    const box = document.getElementById('box')!;
    box.style.cssText = 'width: 600px; height: 300px; --g2048-board: rgb(1, 2, 3)';
    document.querySelector('game-2048')!.messages = { restart: 'Rejouer' };
  });
  await page.addScriptTag({ url: 'game-2048.js' });
  await expect(part(page, 'board')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(part(page, 'restart')).toHaveText('Rejouer');

  await page.evaluate(() => (document.querySelector('game-2048')!.messages = { restart: 'Neu' }));
  await expect(part(page, 'restart')).toHaveText('Neu');

  const board = (await part(page, 'board').boundingBox())!;
  expect(await game(page).boundingBox()).toMatchObject({ width: 600, height: 300 });
  expect(board.height).toBeGreaterThan(280);
  expect(board.height).toBeLessThanOrEqual(300);
  await setAttributes(page, { fit: '' });
  await expect(game(page)).toHaveCSS('width', '512px');
});

test("its size follows its own variable, and not the page's text", async ({ page, open }) => {
  await open(`${script}<game-2048></game-2048>`);
  await page.evaluate(() => (document.documentElement.style.font = '1px monospace'));
  await expect(part(page, 'root')).toHaveCSS('width', '512px');
  await page
    .locator('main')
    .evaluate((main) => (main.style.cssText = 'font-size: 10px; --g2048-font-size: 2em'));
  await expect(part(page, 'root')).toHaveCSS('font-size', '20px');
  await expect(part(page, 'root')).toHaveCSS('width', '640px');
});

test('the warm theme reaches it from a link', async ({ page, open }) => {
  await open(`${script}<game-2048></game-2048>`);
  const fill = await part(page, 'board').evaluate((board) => getComputedStyle(board).background);
  await page.addStyleTag({ url: 'themes/warm.css' });
  await expect(part(page, 'board')).not.toHaveCSS('background', fill);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('a swipe may start anywhere, or nowhere', async ({ page, open }) => {
    await open(`${script}<game-2048 seed="a" swipe="none"></game-2048>`);
    await touchSwipe(part(page, 'board'), 100, 0);
    await setAttributes(page, { swipe: 'root' });
    await touchSwipe(part(page, 'score'), 0, 100);
    await expectBoard(page, afterDown({ seed: 'a' }));
  });

  test('a swipe moves, and New game asks first', async ({ page, open }) => {
    await open(`${script}<game-2048 seed="a"></game-2048>`);
    await touchSwipe(part(page, 'board'), 0, 100);
    await expectBoard(page, afterDown({ seed: 'a' }));
    await part(page, 'restart').tap();
    await part(page, 'cancel').tap();
    await expect(part(page, 'prompt')).toHaveCount(0);
    await expectBoard(page, afterDown({ seed: 'a' }));
  });
});
