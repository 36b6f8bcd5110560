import { deserialize, gameReducer, legalMoves, toBoard, type GameState } from '@2048/core';
import { expect, type BrowserContext, type Locator, type Page } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { withSite, type Site } from '../../../tools/browser/site.js';
import { arrowKeys, test as base, part, readBoard } from '../../../tools/browser/testing.js';

export { expect } from '@playwright/test';
export * from '../../../tools/browser/testing.js';

const root = fileURLToPath(new URL('..', import.meta.url));

export const test = base.extend<object, { site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  site: [({}, provide) => withSite({ root, mode: 'test' }, provide), { scope: 'worker' }],
  baseURL: ({ site }, provide) => provide(site.address),
});

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

/** Opens a screen, and waits for its heading. */
export async function open(page: Page, link = '') {
  await page.goto(`./${link}`);
  // Within one page, the last screen stays until the browser has found time to tell of the link.
  await page.evaluate("scheduler.postTask(() => {}, { priority: 'background' })");
  await expect(page.locator('h1')).toBeAttached();
}

export async function goByMenu(page: Page, name: string) {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByRole('link', { name, exact: true }).click();
}

export async function pickSize(page: Page, size: number) {
  await button(page, /^Board size/).click();
  await button(page, new RegExp(`^${size}×${size} Reach`)).click();
}

/** Fills storage once, so that what the page writes survives a reload. */
export const preload = (context: BrowserContext, items: Record<string, string>) =>
  context.addInitScript((items) => {
    if (location.protocol === 'http:' && !localStorage.length) Object.assign(localStorage, items);
  }, items);

export const storage = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(() => ({ ...localStorage }));

export const moveCount = (page: Page) => page.locator('.moves dd');

/** Asks for a game's first hint, and accepts what it costs. */
export async function takeFirstHint(page: Page) {
  await button(page, 'Hint').click();
  await button(page, 'Show the hint').click();
}

/** For a file or a group whose tests do not depend on the screen's size. */
export const onDesktopOnly = () =>
  test.skip(({ isMobile }) => isMobile, 'It does not depend on the screen.');

export const ownGameKey = 'g2048-site:play:4,4,chain,4,2048,0.1:game1';

/** The position that is saved under `key`, which tells the seed that the page picked. */
export async function savedGame(page: Page, key = ownGameKey): Promise<GameState> {
  // Nothing is saved before the player's first action, and New game is one that makes no move.
  await expect(part(page, 'tile').first()).toBeAttached();
  const isUntouched = (await moveCount(page).textContent()) === '0' && !(await storage(page))[key];
  if (isUntouched) await part(part(page, 'controls'), 'restart').dispatchEvent('click');
  await expect.poll(() => storage(page)).toHaveProperty([key]);
  const saved = deserialize((await storage(page))[key]!);
  if (!saved.ok) throw new Error(saved.error.message);
  return saved.value.game;
}

export async function expectPosition(within: Page | Locator, state: GameState) {
  await expect.poll(() => readBoard(within), { intervals: [20, 100] }).toEqual(toBoard(state));
  await expect(part(within, 'score')).toHaveAttribute('data-value', String(state.score));
}

/** Presses keys for up to `moves` legal moves, and checks every position against the core. */
export async function play(page: Page, from: GameState, moves: number): Promise<GameState> {
  let state = from;
  await expectPosition(page, state);
  for (let move = 0; move < moves && state.status === 'playing'; move++) {
    const legal = legalMoves(state);
    const direction = legal[move % legal.length]!;
    await page.keyboard.press(arrowKeys[direction]);
    state = gameReducer(state, { type: 'move', direction });
    await expectPosition(page, state);
  }
  return state;
}

/** Clicks a copy button, and gives what it put on the clipboard. */
export async function copied(copyButton: Locator): Promise<string> {
  const page = copyButton.page();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText('nothing yet'));
  await copyButton.click();
  await expect.poll(read).not.toBe('nothing yet');
  return read();
}

/**
 * Does to the page what a browser's translation does, now and whenever text changes: each text node is
 * swapped for a `font` element with the same words.
 */
export const translatePage = (page: Page) =>
  page.evaluate(() => {
    function translate() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        if (text.parentElement!.closest('font, textarea, noscript, [translate="no"]')) continue;
        const font = document.createElement('font');
        font.textContent = text.data;
        text.replaceWith(font);
      }
    }
    translate();
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  });

/** Text with siblings is what React loses under translation. Call it on an untranslated page. */
export async function expectTranslatable(page: Page) {
  const loose = await page.evaluate(() =>
    [...document.querySelectorAll('#site *, dialog *')]
      .filter((element) => element.childNodes.length > 1 && !element.closest('[translate="no"]'))
      .filter((element) => [...element.childNodes].some((node) => node instanceof Text))
      .map((element) => element.outerHTML.slice(0, 120)),
  );
  expect(loose).toEqual([]);
}
