import { createSession, serialize, sessionReducer, type Direction } from '@2048/core';
import type { Page } from '@playwright/test';
import { startSaveServer } from './save-server.js';
import {
  test as base,
  boardAfter,
  calls,
  circling,
  expect,
  expectBoard,
  part,
  press,
} from './support.js';

type SaveServer = Awaited<ReturnType<typeof startSaveServer>>;

const test = base.extend<{ server: SaveServer }>({
  server: async ({ page, complaints }, provide) => {
    const server = await startSaveServer();
    await provide(server);
    await page.close();
    server.close();
    // Chromium logs each request that fails.
    const others = complaints.filter((text) => !text.includes('status of 503'));
    complaints.splice(0, Infinity, ...others);
  },
});

const seeded = { seed: 7 };
const gameKey = 'k:4,4,chain,4,2048,0.1:game1:7';
const unsavedKey = 'k:4,4,chain,4,2048,0.1:unsaved:7';
const bestKey = 'k:4,4,chain,4,2048,0.1:best';

const sessionAfter = (moves: Direction[]) =>
  moves.reduce(
    (session, direction) => sessionReducer(session, { type: 'move', direction }),
    createSession(seeded),
  );

async function showOn(page: Page, { address }: SaveServer) {
  await page.evaluate((address) => {
    async function ask(key: string, init?: RequestInit) {
      const response = await fetch(`${address}/${encodeURIComponent(key)}`, init);
      if (!response.ok) throw new Error(`The server said ${response.status}.`);
      return response.text();
    }
    const storage = {
      getItem: ask,
      setItem: (key: string, body: string) => ask(key, { method: 'PUT', body, keepalive: true }),
    };
    const onDiscard = ({ session, reason }: { session: { length: number }; reason: string }) =>
      host.calls.push(`${reason} ${session.length}`);
    host.render(host.game({ seed: 7, storageKey: 'k', storage, onDiscard, keyboard: 'page' }));
  }, address);
}

const otherCalls = async (page: Page) => (await calls(page)).filter((call) => call !== 'move');
const expectSaved = (server: SaveServer, moves: Direction[]) =>
  expect
    .poll(() => server.items.get(gameKey), { timeout: 60_000 })
    .toBe(serialize(sessionAfter(moves)));

test('a game and its best score load from a server, and a burst makes few writes', async ({
  page,
  server,
}) => {
  server.items.set(gameKey, serialize(sessionAfter(circling(8))));
  server.items.set(bestKey, '40');
  await showOn(page, server);
  await expectBoard(page, boardAfter(seeded, circling(8)));
  await expect(part(page, 'best')).toHaveAttribute('data-value', '40');
  expect(server.counts.PUT).toBe(0);

  await page.evaluate((moves) => {
    for (const move of moves) {
      const code = `Arrow${move[0]!.toUpperCase()}${move.slice(1)}`;
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
    }
  }, circling(40));
  await expectSaved(server, circling(48));
  const { score } = sessionAfter(circling(48)).game;
  await expect.poll(() => server.items.get(bestKey)).toBe(String(score));
  expect(server.counts).toMatchObject({ gameWrites: 1, writesAtOnce: 1 });
});

for (const mood of ['failing', 'hanging'] as const) {
  test(`a ${mood} server holds up no key, and gets the game when it is back`, async ({
    page,
    server,
  }) => {
    await showOn(page, server);
    await expectBoard(page, boardAfter(seeded));
    server.mood.PUT = mood;
    await press(page, circling(4));
    await expect.poll(() => server.counts.PUT).toBeGreaterThan(0);
    await press(page, circling(8));
    await expectBoard(page, boardAfter(seeded, circling(12)));
    await expect(part(page, 'notice')).toHaveText('This game is not being saved.');

    server.mood.PUT = 'slow';
    await expectSaved(server, circling(12));
    await expect(part(page, 'notice')).toHaveCount(0);
    expect(await otherCalls(page)).toEqual(['unavailable']);
  });
}

test('leaving the page sends the last moves, even behind a write that hangs', async ({
  page,
  server,
}) => {
  await showOn(page, server);
  await expectBoard(page, boardAfter(seeded));
  server.mood.PUT = 'hanging';
  await press(page, circling(4));
  await expect.poll(() => server.hung.length).toBe(1);
  server.mood.PUT = 'slow';
  await press(page, circling(4));
  await page.reload();
  await expect.poll(() => server.items.has(unsavedKey)).toBe(true);
  await showOn(page, server);
  await expectBoard(page, boardAfter(seeded, circling(8)));
  await expectSaved(server, circling(8));
});

test('a move after a pause outlives a tab that closes before the server answers', async ({
  page,
  server,
}) => {
  server.items.set(gameKey, serialize(sessionAfter(circling(8))));
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await showOn(tab, server);
  await expectBoard(tab, boardAfter(seeded, circling(8)));
  server.mood.GET = 'hanging';
  await press(tab, ['left']);
  await tab.close({ runBeforeUnload: true });
  await expect.poll(() => server.items.has(unsavedKey)).toBe(true);

  server.mood.GET = 'slow';
  await showOn(page, server);
  await expectBoard(page, boardAfter(seeded, circling(9)));
  await expectSaved(server, circling(9));
  await expect(part(page, 'notice')).toHaveCount(0);
});
