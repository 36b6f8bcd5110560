import {
  legalMoves,
  serialize,
  sessionReducer,
  stepsOf,
  type Direction,
  type Session,
} from '@2048/core';
import type { Page } from '@playwright/test';
import { test as base } from '../../../../tools/browser/testing.js';
import { startServer, withRecipes, type Recipes } from './site.js';

/** The seed of every game that a recipe leaves to chance. */
export const seed = 0;

interface Fixtures {
  server: Awaited<ReturnType<typeof startServer>>;
  /** Shows the recipe of that file. */
  open: (name: string) => Promise<void>;
}

export const test = base.extend<Fixtures, { recipes: Recipes }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  recipes: [({}, provide) => withRecipes(provide), { scope: 'worker' }],
  server: async ({ recipes }, provide) => {
    const server = await startServer({ '/': recipes.files });
    await provide(server);
    server.close();
  },
  open: async ({ page, server }, provide) => {
    await page.addInitScript(() => void (Math.random = () => 0));
    await provide(async (name) => {
      await page.goto(`${server.address}/?${name}`);
      await page.locator('main > *').first().waitFor({ state: 'attached' });
    });
  },
});

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

export const cell = (page: Page, row: number, column: number) =>
  page.locator(`[data-part="tile"][data-row="${row}"][data-column="${column}"]`);

/** Plays to a win or a loss. Keeping the most tiles on the board loses soonest. */
export function playOut(start: Session, keep: 'fewest' | 'most' = 'most') {
  const moves: Direction[] = [];
  let session = start;
  while (session.game.status === 'playing') {
    const outcomes = legalMoves(session.game)
      .map((direction) => sessionReducer(session, { type: 'move', direction }))
      .sort((a, b) => a.game.tiles.length - b.game.tiles.length);
    session = outcomes.at(keep === 'most' ? -1 : 0)!;
    moves.push(session.game.events!.direction);
  }
  return { moves, session };
}

/** A quick win of a game whose seed is known. It follows the 30 games with the fewest tiles. */
export function quickWin(start: Session): Direction[] {
  let games = [start];
  while (games.length > 0) {
    const next = games.flatMap((session) =>
      legalMoves(session.game).map((direction) =>
        sessionReducer(session, { type: 'move', direction }),
      ),
    );
    const won = next.find(({ game }) => game.status === 'won');
    if (won) return Array.from(stepsOf(won), ({ state }) => state.events!.direction);
    games = next.sort((a, b) => a.game.tiles.length - b.game.tiles.length).slice(0, 30);
  }
  throw new Error('No win was found.');
}

/** Reloads the page as a player whose stored game is `session`. */
export async function comeBackTo(page: Page, storageKey: string, session: Session) {
  const item = [`${storageKey}:4,4,chain,4,2048,0.1:game1`, serialize(session)] as const;
  await page.evaluate((item) => localStorage.setItem(...item), item);
  await page.reload();
}

/** Takes away the browser's own reports of the requests that a test had refused. */
export function forgiveRefusals(complaints: string[]) {
  const others = complaints.filter((text) => !text.startsWith('Failed to load resource'));
  complaints.splice(0, complaints.length, ...others);
}
