// The manual's server recipe, where a game could most easily be lost.
import { createSession, legalMoves, serialize, sessionReducer, toBoard } from '@2048/core';
import type { Page } from '@playwright/test';
import { circling, expect, expectBoard, part, press, readBoard } from '../support.js';
import { test as base, forgiveRefusals } from './support.js';

const gameKey = 'cloud:4,4,chain,4,2048,0.1:game1';

class Saves extends Map<string, string> {
  reads: 'answered' | 'failing' | 'hanging' = 'answered';
}

const test = base.extend<{ saves: Saves }>({
  saves: async ({ server, complaints }, provide) => {
    const saves = new Saves();
    server.routes['/api/saves/'] = async (request) => {
      const key = decodeURIComponent(request.url.split('/').at(-1)!);
      if (request.method === 'PUT') saves.set(key, await request.text());
      else if (saves.reads === 'failing') return new Response(null, { status: 503 });
      else if (saves.reads === 'hanging') await new Promise(() => {});
      return new Response(saves.get(key), { status: saves.has(key) ? 200 : 404 });
    };
    await provide(saves);
    forgiveRefusals(complaints);
  },
});

function played(seed: string, moves: number) {
  let session = createSession({ seed });
  while (session.length < moves) {
    const direction = legalMoves(session.game).at(-(session.length % 2))!;
    session = sessionReducer(session, { type: 'move', direction });
  }
  return session;
}

async function playOn(page: Page, moves: number) {
  await part(page, 'board').focus();
  await press(page, circling(moves));
  return readBoard(page);
}

for (const reads of ['failing', 'hanging'] as const) {
  test(`a game behind a ${reads} first read is kept, and comes back after a reload`, async ({
    page,
    open,
    saves,
  }) => {
    const stored = played('long', 60);
    saves.set(gameKey, serialize(stored));
    saves.reads = reads;
    await open('cloud-game');
    await expect(part(page, 'notice')).toContainText('Saved games could not be loaded');
    const board = await playOn(page, 2);
    saves.reads = 'answered';
    await expect.poll(() => saves.get(gameKey), { timeout: 60_000 }).not.toBe(serialize(stored));

    await page.reload();
    await expectBoard(page, board);
    await expect(part(page, 'backup')).toContainText(`a score of ${stored.game.score}.`);
    await part(page, 'restore-backup').click();
    await expectBoard(page, toBoard(stored.game));
    await expect.poll(() => saves.get(gameKey)).toBe(serialize(stored));
  });
}

test('a phone that stayed open takes the game that a laptop has begun since', async ({
  page: phone,
  open,
  saves,
}) => {
  saves.set(gameKey, serialize(played('old', 10)));
  await open('cloud-game');
  await expectBoard(phone, toBoard(played('old', 10).game));
  const laptops = played('new', 93);
  saves.set(gameKey, serialize(laptops));

  await phone.evaluate(() => dispatchEvent(new Event('focus')));
  await expectBoard(phone, toBoard(laptops.game));
  const [direction] = legalMoves(laptops.game);
  await part(phone, 'board').focus();
  await press(phone, [direction!]);
  const next = sessionReducer(laptops, { type: 'move', direction: direction! });
  await expect.poll(() => saves.get(gameKey)).toBe(serialize(next));
});
