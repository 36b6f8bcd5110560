import { createGame, gameReducer, toBoard, type GameOptions } from '@2048/core';
import { expect, type Page } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { withSite, type Site } from '../../../tools/browser/site.js';
import { readBoard, test as base } from '../../../tools/browser/testing.js';

const element = { root: fileURLToPath(new URL('..', import.meta.url)) };

export const test = base.extend<{ open(body: string): Promise<void> }, { site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  site: [({}, provide) => withSite(element, provide), { scope: 'worker' }],
  // A page that allows no inline style or script, and names no encoding.
  open: ({ page, site }, provide) =>
    provide(async (body) => {
      await page.route(site.address, (route) =>
        route.fulfill({
          headers: {
            'content-type': 'text/html',
            'content-security-policy': "default-src 'self'; img-src data:",
          },
          body: `<!doctype html><html lang="en"><title>A page</title><link rel="icon" href="data:,">
            <main><h1>A page</h1>${body}</main>`,
        }),
      );
      await page.goto(site.address);
    }),
});

export const script = '<script src="game-2048.js"></script>';

export const game = (page: Page) => page.locator('game-2048');

export const setAttributes = (page: Page, attributes: Record<string, string>) =>
  game(page).evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  }, attributes);

export const expectBoard = (page: Page, board: number[][]) =>
  expect.poll(() => readBoard(page)).toEqual(board);

export const startOf = (options: GameOptions) => toBoard(createGame(options));

export const afterDown = (options: GameOptions) =>
  toBoard(gameReducer(createGame(options), { type: 'move', direction: 'down' }));
