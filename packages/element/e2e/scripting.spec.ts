import { deserialize } from '@2048/core';
import * as locales from '@2048/react/locales';
import { expect } from '@playwright/test';
import { part } from '../../../tools/browser/testing.js';
import { languages } from '../build/optional-files.js';
import type { Game2048DiscardDetail, Game2048Properties } from '../src/types.js';
import { afterDown, expectBoard, game, script, setAttributes, startOf, test } from './support.js';

const level: Game2048Properties = {
  merge: 'classic',
  rows: 2,
  columns: 3,
  target: 'none',
  mergeScore: 1,
  fourChance: 0.1,
  board: [
    [2, 0, 2],
    [0, 0, 0],
  ],
  obstacles: [{ row: 1, column: 2 }],
  newTiles: { 8: 1 },
  targetScore: 50,
  moveLimit: 9,
  seed: 'A',
  storageKey: 'Mine',
  theme: 'dark',
  keyboard: 'page',
  swipe: 'root',
  animation: 0,
  fit: 'contain',
  disabled: true,
  noUndo: true,
};

for (const when of ['before', 'after']) {
  test(`properties that are set ${when} the upgrade take effect`, async ({ page, open }) => {
    await open(`<game-2048></game-2048>${when === 'after' ? script : ''}`);
    await game(page).evaluate((element, level) => void Object.assign(element, level), level);
    await page.addScriptTag({ url: 'game-2048.js' });
    await expectBoard(page, [
      [2, 0, 2],
      [0, 0, 0],
    ]);
    await expect(part(page, 'restart')).toBeDisabled();
    await expect(game(page)).toHaveAttribute('move-limit', '9');
    const values = await game(page).evaluate(
      (element, names) => names.map((name) => Reflect.get(element, name)),
      Object.keys(level),
    );
    expect(values).toEqual(Object.values(level));

    await game(page).evaluate((element, names) => {
      for (const name of names) Reflect.set(element, name, undefined);
      Object.assign(element, { seed: 'a', disabled: false });
      Reflect.set(element, 'rows', Reflect.get(element, 'rows') + 1);
    }, Object.keys(level));
    await page.locator('game-2048[rows="5"]:not([disabled], [board])').waitFor();
    await part(page, 'board').press('ArrowDown');
    await expectBoard(page, afterDown({ seed: 'a', rules: { rows: 5 } }));
  });
}

test('methods play it, and the page hears of each game that is given up', async ({
  page,
  open,
}) => {
  await open(`${script}<game-2048 seed="a" disabled></game-2048>`);
  const element = await page.evaluateHandle(() => document.querySelector('game-2048')!);
  const discards = await page.evaluateHandle(() => {
    const heard: Game2048DiscardDetail[] = [];
    document.addEventListener('discard', ({ detail }) => heard.push({ ...detail }));
    return heard;
  });

  await element.evaluate((game) => (game.move('down'), game.undo()));
  await expectBoard(page, startOf({ seed: 'a' }));
  await element.evaluate((game) => game.redo());
  await expectBoard(page, afterDown({ seed: 'a' }));

  // A method acts on the game that the same script has just asked for.
  const moved = await element.evaluate((game) => {
    game.board = [
      [2, 2],
      [0, 0],
    ];
    return [game.move('up'), game.move('left')];
  });
  expect(moved).toEqual([false, true]);
  await element.evaluate((game) => game.restart());
  await expectBoard(page, [
    [2, 2],
    [0, 0],
  ]);
  await element.evaluate((game) => ((game.board = undefined), game.move('down'), game.restart()));

  const heard = await discards.jsonValue();
  expect(heard.map(({ reason }) => reason)).toEqual(['replaced', 'retry', 'restart']);
  expect(heard[0]?.board).toEqual(afterDown({ seed: 'a' }));
  expect(deserialize(heard[1]!.save)).toMatchObject({ value: { cursor: 1, game: { score: 4 } } });
  expect(await element.evaluate((game) => (game.remove(), game.move('down')))).toBe(false);
});

test('the animation attribute sets how long a move takes', async ({ page, open }) => {
  await open(`${script}<game-2048 board="2 0 / 0 0" animation="60000"></game-2048>`);
  const longest = () =>
    page.evaluate(async () => {
      const element = document.querySelector('game-2048')!;
      element.restart();
      element.move('right');
      await new Promise(requestAnimationFrame);
      const lengths = element
        .shadowRoot!.getAnimations()
        .map(({ effect }) => Number(effect?.getTiming().duration));
      return Math.max(0, ...lengths);
    });
  await expect.poll(() => longest()).toBeGreaterThan(20_000);
  await setAttributes(page, { animation: 'none' });
  expect(await longest()).toBeLessThan(1000);
});

test('it follows the language of the page, also from within a shadow root', async ({
  page,
  open,
}) => {
  await open(`${script}<div></div>`);
  await page.locator('div').evaluate((holder) => {
    holder.attachShadow({ mode: 'open' }).append(document.createElement('game-2048'));
  });
  const setLanguage = (tag: string) =>
    page.evaluate((tag) => (document.documentElement.lang = tag), tag);
  await expect(part(page, 'restart')).toHaveText('New game');
  await setLanguage('zh-Hans');
  await expect(part(page, 'restart')).toHaveText('新游戏');
  await setLanguage('fr-CA');
  await expect(part(page, 'restart')).toHaveText('New game');
  await expect(part(page, 'root')).toHaveAttribute('lang', 'en');
  await page.addScriptTag({ url: 'locales/fr.js' });
  await expect(part(page, 'restart')).toHaveText(locales.french.restart);
});

test('a page with no encoding shows every language that there is', async ({ page, open }) => {
  const added = Object.keys(languages);
  const scripts = added.map((tag) => `<script src="locales/${tag}.js"></script>`);
  const games = [...added, 'en', 'zh'].map((tag) => `<game-2048 lang="${tag}"></game-2048>`);
  await open([...scripts, script, ...games].join(''));
  await expect
    .poll(async () => (await part(page, 'restart').allTextContents()).sort())
    .toEqual(
      Object.values(locales)
        .map(({ restart }) => restart)
        .sort(),
    );
});
