// The ways in which two writers, or a storage that lies, could cost a game.
import { createSession, legalMoves, serialize, sessionReducer, type Direction } from '@2048/core';
import type { Page } from '@playwright/test';
import {
  boardAfter,
  calls,
  circling,
  expect,
  expectBoard,
  part,
  press,
  readBoard,
  test,
} from './support.js';

const seeded = { seed: 7, storageKey: 'k' };
const slot = (number: number) => `k:4,4,chain,4,2048,0.1:game${number}:7`;

const otherCalls = async (page: Page) => (await calls(page)).filter((call) => call !== 'move');
const storedKeys = (page: Page) => page.evaluate(() => Object.keys(localStorage).sort());

/** Shows a game that notes what it discards. `window.customStorage` stands in for localStorage if set. */
async function open(page: Page, props: object) {
  await page.evaluate((props) => {
    const onDiscard = ({ session, reason }: { session: { length: number }; reason: string }) =>
      host.calls.push(`${reason} ${session.length}`);
    const storage = Reflect.get(window, 'customStorage');
    host.render(host.game({ ...props, storage, onDiscard, keyboard: 'page', animation: false }));
  }, props);
}

async function openTab(page: Page, props: object) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await open(tab, props);
  return tab;
}

test('a tab with moves that it could not save keeps them when another tab writes', async ({
  page,
}) => {
  const props = { ...seeded, rules: { rows: 6, columns: 6 } };
  let session = createSession(props);
  const moves: Direction[] = [];
  while (moves.length < 60) {
    moves.push(legalMoves(session.game).at(-(moves.length % 2))!);
    session = sessionReducer(session, { type: 'move', direction: moves.at(-1)! });
  }
  await open(page, props);
  await press(page, moves.slice(0, 5));
  const tab = await openTab(page, props);
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    Object.assign(window, { mend: () => (Storage.prototype.setItem = setItem) });
    addEventListener('storage', () => host.calls.push('news'));
  });
  await press(page, moves.slice(5, -1));

  const other = legalMoves(sessionReducer(session, { type: 'seek', move: 5 }).game).find(
    (direction) => direction !== moves[5],
  )!;
  await press(tab, [other]);
  await expect.poll(() => calls(page)).toContain('news');
  await expectBoard(page, boardAfter(props, moves.slice(0, -1)));
  expect(await calls(page)).not.toContain('replaced 6');

  await page.evaluate('mend()');
  await press(page, moves.slice(-1));
  expect(await calls(page)).toContain('replaced 6');
  await page.reload();
  await open(page, props);
  await expectBoard(page, boardAfter(props, moves));
  await part(page, 'restore-backup').click();
  await expectBoard(page, boardAfter(props, [...moves.slice(0, 5), other]));
});

test('a cookie over its limit rewinds nothing, and is reported', async ({ page }) => {
  await page.evaluate(() => {
    const nameOf = (key: string) => key.split(':')[2]!.slice(0, 4);
    // The padding leaves room for a few moves in the 4096 bytes that Chromium allows.
    const padding = '~'.repeat(4028);
    const customStorage = {
      getItem: (key: string) => document.cookie.match(`${nameOf(key)}=~*([^;]*)`)?.[1],
      setItem: (key: string, text: string) =>
        (document.cookie = `${nameOf(key)}=${padding}${text}`),
    };
    Object.assign(window, { customStorage });
  });
  await open(page, seeded);
  await press(page, circling(4));
  expect(await otherCalls(page)).toEqual([]);
  await press(page, circling(32));
  await expect(part(page, 'notice')).toHaveText('This game is not being saved.');
  await expectBoard(page, boardAfter(seeded, circling(36)));
  expect(await otherCalls(page)).toEqual(['unavailable']);
});

test('after storage is cleared, the next move saves the game again', async ({ page }) => {
  await open(page, seeded);
  await press(page, circling(12));
  await page.evaluate(() => localStorage.clear());
  await press(page, ['left']);
  await page.reload();
  await open(page, seeded);
  await expectBoard(page, boardAfter(seeded, circling(13)));
});

for (const unreadable of [1, 9]) {
  test(`once ${unreadable} unreadable slots are cleared, the game is saved in the first`, async ({
    page,
  }) => {
    const keys = Array.from({ length: unreadable }, (_, index) => slot(index + 1));
    await page.evaluate((keys) => keys.forEach((key) => localStorage.setItem(key, '?')), keys);
    await open(page, seeded);
    await press(page, circling(4));
    await expect(part(page, 'notice')).toBeVisible();
    await page.evaluate(() => localStorage.clear());
    await press(page, circling(4));
    await expect(part(page, 'notice')).toHaveCount(0);
    expect(await storedKeys(page)).toEqual(['k:4,4,chain,4,2048,0.1:best', slot(1)]);
    await page.reload();
    await open(page, seeded);
    await expectBoard(page, boardAfter(seeded, circling(8)));
  });
}

test("a cache of a server's save is not written on mount, and opens when it fills", async ({
  page,
}) => {
  const saved = sessionReducer(createSession(seeded), { type: 'move', direction: 'left' });
  await page.evaluate(() => {
    const cache = new Map<string, string>();
    const customStorage = {
      getItem: (key: string) => cache.get(key),
      setItem: (key: string) => host.calls.push(`wrote ${key}`),
      subscribe(listener: () => void) {
        Object.assign(window, {
          fill: (key: string, text: string) => (cache.set(key, text), listener()),
        });
        return () => {};
      },
    };
    Object.assign(window, { customStorage });
  });
  await open(page, seeded);
  await expectBoard(page, boardAfter(seeded));
  await page.evaluate(`fill('${slot(1)}', '${serialize(saved)}')`);
  await expectBoard(page, boardAfter(seeded, ['left']));
  await page.evaluate(() => host.render(null));
  expect(await calls(page)).toEqual([]);
});

test('two games on one key in one page stay in step from the first move', async ({ page }) => {
  await page.evaluate(() =>
    host.render([1, 2].map((key) => host.h(host.Game2048, { key, storageKey: 'k' }))),
  );
  const games = await part(page, 'root').all();
  for (const game of games) {
    const before = await readBoard(game);
    await part(game, 'board').focus();
    await press(page, circling(4));
    expect(await readBoard(game)).not.toEqual(before);
    await expectBoard(games[0]!, await readBoard(games[1]!));
  }
});

async function startAutoplay(page: Page, intervalMs: number) {
  await page.evaluate((intervalMs) => {
    function Autoplaying() {
      const game = host.useGame({ seed: 7, storageKey: 'k' });
      const solver = host.useSolver(game, { worker: host.worker, timeMs: 1, intervalMs });
      const props = { onClick: solver.startAutoplay, 'aria-pressed': solver.autoplaying };
      return host.h(host.Game2048, { game }, host.h('button', props, 'Autoplay'));
    }
    host.render(host.h(Autoplaying));
  }, intervalMs);
  const button = page.getByRole('button', { name: 'Autoplay' });
  await button.click();
  await expect(part(page, 'undo')).toBeEnabled();
  return button;
}

test('autoplay leaves alone a new game from another tab', async ({ page }) => {
  await page.clock.install();
  const autoplay = await startAutoplay(page, 1000);
  // The clock stands still while the other tab acts, so that the two do not race.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 3000));
  const tab = await openTab(page, seeded);
  await part(tab, 'restart').click();
  await part(tab, 'confirm').click();
  const fresh = await readBoard(tab);
  await expectBoard(page, fresh);

  await page.clock.resume();
  await expect(autoplay).toHaveAttribute('aria-pressed', 'false');
  await expectBoard(tab, fresh);
  await expect(part(page, 'restore')).toBeVisible();
});
