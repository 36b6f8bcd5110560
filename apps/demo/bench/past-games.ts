// What 10,000 games in one mode cost, against a browser with ten: on the production build, in
// alternating rounds.
import { createSession, legalMoves, sessionReducer, type Session } from '@2048/core';
import { chromium, type Page } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { median } from '../../../packages/core/bench/race.js';
import { chromiumLaunch } from '../../../tools/browser/programs.js';
import { withSite } from '../../../tools/browser/site.js';
import { backupOf } from '../test/backups.js';

const browser = await chromium.launch(chromiumLaunch());
const browserCdp = await browser.newBrowserCDPSession();

function lostGame(seed: number): Session {
  let session = createSession({ seed });
  while (session.game.status === 'playing') {
    const moves = legalMoves(session.game);
    const direction = moves[session.cursor % moves.length] ?? 'up';
    session = sessionReducer(session, { type: 'move', direction });
  }
  return session;
}

/** The CPU time of all of Chromium's processes, since the database works in one of its own. */
async function cpuMs(work: () => Promise<unknown>): Promise<number> {
  const read = async (): Promise<Map<number, number>> => {
    const { processInfo } = await browserCdp.send('SystemInfo.getProcessInfo');
    return new Map(processInfo.map(({ id, cpuTime }) => [id, 1000 * cpuTime]));
  };
  const before = await read();
  await work();
  const after = [...(await read())];
  return after.reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0);
}

async function openWith(address: string, games: readonly Session[]): Promise<Page> {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  page.setDefaultTimeout(300_000);
  await page.goto(`${address}#/stats`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const buffer = Buffer.from(backupOf(games));
  const time = await cpuMs(async () => {
    const file = { name: 'games.json', mimeType: 'application/json', buffer };
    await page.locator('[type="file"]').setInputFiles(file);
    await page.getByText(/^Added/).waitFor();
  });
  console.log(`Importing ${games.length} games, ${buffer.length} bytes: ${time.toFixed(0)} ms`);
  return page;
}

async function show(page: Page, link: string, selector: string): Promise<void> {
  await page.evaluate((hash) => location.assign(hash), link);
  await page.locator(selector).first().waitFor();
}

const keys = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];

const tasks: Record<string, (page: Page) => Promise<number>> = {
  async 'Loading the play page'(page) {
    await show(page, '#/', '.table');
    return cpuMs(async () => {
      await page.reload();
      await page.locator('[data-part="tile"]').first().waitFor();
    });
  },
  'Playing 20 moves and giving up': (page) =>
    cpuMs(async () => {
      for (let round = 0; round < 5; round++)
        for (const key of keys) await page.keyboard.press(key);
      await page.locator('[data-part="restart"]').click();
      await page.locator('[data-part="confirm"]').click();
      await page.waitForFunction(() => localStorage.getItem('g2048-site:journal')?.endsWith('[]}'));
    }),
  'Opening the statistics': (page) => cpuMs(() => show(page, '#/stats', '.past-game')),
};

const root = fileURLToPath(new URL('..', import.meta.url));

await withSite({ root, mode: 'test' }, async ({ address }) => {
  const games = Array.from({ length: 10_000 }, (_, index) => lostGame(index));
  const few = await openWith(address, games.slice(0, 10));
  const many = await openWith(address, games);
  const rounds: { name: string; withFew: number; withMany: number }[] = [];
  for (let round = 0; round < 9; round++) {
    for (const [name, measure] of Object.entries(tasks)) {
      rounds.push({ name, withFew: await measure(few), withMany: await measure(many) });
    }
  }
  for (const name of Object.keys(tasks)) {
    const own = rounds.filter((round) => round.name === name);
    const withFew = median(own.map((round) => round.withFew));
    const withMany = median(own.map((round) => round.withMany));
    const times = `${withMany.toFixed(0)} against ${withFew.toFixed(0)} ms`;
    console.log(`${name}: ${(withMany / withFew).toFixed(2)}× (${times})`);
  }
});
await browser.close();
