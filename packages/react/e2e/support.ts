import {
  createGame,
  gameReducer,
  parseBoard,
  toBoard,
  type Board,
  type Direction,
  type GameOptions,
} from '@2048/core';
import { expect, type Locator, type Page } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { withSite, type Site } from '../../../tools/browser/site.js';
import {
  arrowKeys,
  part,
  readBoard,
  settle,
  test as base,
} from '../../../tools/browser/testing.js';
import { sourceAliases } from '../../../tools/workspace.js';

export { expect };
export * from '../../../tools/browser/testing.js';

// React's development build warns, and runs StrictMode's double checks.
const bareHost = {
  root: fileURLToPath(new URL('page', import.meta.url)),
  base: './',
  resolve: { alias: sourceAliases },
  define: { 'process.env.NODE_ENV': '"development"' },
  build: { minify: false, cssMinify: true },
};

/** Here `page` is the bare host. It has the animations, so that no first move races them. */
export const test = base.extend<object, { site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  site: [({}, provide) => withSite(bareHost, provide), { scope: 'worker' }],
  page: async ({ page, site }, provide) => {
    await page.goto(site.address);
    await page.evaluate(() => host.loadPlayer());
    await provide(page);
  },
});

/** Renders `<Game2048 {...props}/>` in StrictMode, or gives the one on show these props. */
export const show = (page: Page, props: object = {}) =>
  page.evaluate((props) => host.render(host.game(props)), props);

export const calls = (page: Page) => page.evaluate(() => host.calls);

export const addStyle = (page: Page, content: string) => page.addStyleTag({ content });

export function picture(text: string) {
  const result = parseBoard(text);
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

export const chainBoard = picture('2 2 4 8 / . . . . / . . . . / . . . .');
export const nearWin = picture('1024 1024 . . / 4 . . . / . . . . / . . . .');
/** Left is the only kind of move, and no new tile can save it. */
export const nearLoss = picture('8 8 32 64 / 32 64 128 256 / 8 16 32 64 / 32 64 128 256');
export const everyTile = picture(
  '2 4 8 16 32 / 64 128 256 512 1024 / 2048 4096 8192 16384 32768 / 65536 131072 262144 . .',
);

/** The board that the core reaches from `options` by `moves`, going on after a win. */
export function boardAfter(options: GameOptions, moves: readonly Direction[] = []) {
  let state = createGame(options);
  for (const direction of moves) {
    state = gameReducer(gameReducer(state, { type: 'continue' }), { type: 'move', direction });
  }
  return toBoard(state);
}

/** `count` moves that go round the walls. */
export const circling = (count: number) =>
  Array.from({ length: count }, (_, at) => (['left', 'down', 'right', 'up'] as const)[at % 4]!);

/** Plays by real key presses, wherever the focus is. */
export async function press(page: Page, moves: readonly Direction[]) {
  for (const direction of moves) await page.keyboard.press(arrowKeys[direction]);
}

/** Shows a game, focuses its board, and plays `moves`. */
export async function play(page: Page, props: object, moves: readonly Direction[] = []) {
  await show(page, props);
  await part(page, 'board').focus();
  await press(page, moves);
}

export const expectBoard = (within: Page | Locator, board: Board) =>
  expect.poll(() => readBoard(within)).toEqual(board);

/** The board as it is painted: the value of the topmost tile at the middle of each cell. */
export const paintedBoard = (page: Page) =>
  page.evaluate(() =>
    Array.from(document.querySelectorAll('[role="row"]'), (row) =>
      Array.from(row.children, (cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        const tile = document
          .elementsFromPoint(x + width / 2, y + height / 2)
          .find((element) => element.matches('.g2048-tile'));
        return Number(tile?.getAttribute('data-value') ?? 0);
      }),
    ),
  );

/** At rest, there is one element for each tile, lying exactly on its cell. */
export async function expectPicture(page: Page, board: Board) {
  await settle(page);
  await expect(page.locator('.g2048-tiles > *')).toHaveCount(board.flat().filter(Boolean).length);
  await expectBoard(page, board);
  const misplaced = await part(page, 'tile').evaluateAll((tiles) =>
    tiles
      .filter((tile) => {
        const row = document.querySelectorAll('[role="row"]')[Number(tile.dataset.row)]!;
        const cell = row.children[Number(tile.dataset.column)]!.getBoundingClientRect();
        const box = tile.getBoundingClientRect();
        const sides = ['left', 'top', 'right', 'bottom'] as const;
        return sides.some((side) => Math.abs(box[side] - cell[side]) > 0.6);
      })
      .map((tile) => tile.outerHTML),
  );
  expect(misplaced).toEqual([]);
}
