// The hooks against a real worker, with no parts in between.
import { createGame, type GameOptions, type Session } from '@2048/core';
import { createExactSolver } from '@2048/core/solver';
import type { Game } from '@2048/react';
import type { PuzzleSolver, Review, Solver } from '@2048/react/solver';
import type { Page } from '@playwright/test';
import { expect, test } from './support.js';

declare global {
  /** What the hooks gave in the latest render. */
  var hooks: { game: Game; solver: Solver; review: Review; puzzles: PuzzleSolver };
  /** Renders the hooks again, with these arguments. */
  var give: (props: { timeMs?: number; reviewed?: Session }) => void;
  /** Every message that a worker has sent. */
  var heard: { id: number; progress?: number }[];
  /** A game on 8×8 that goes round the walls. */
  var longGame: (seed: number, moves: number) => Session;
}

const mount = (page: Page, options: GameOptions = {}) =>
  page.evaluate((options) => {
    globalThis.heard = [];
    function worker() {
      const started = host.worker();
      started.addEventListener('message', ({ data }) => heard.push(data));
      return started;
    }
    function Hooks({ timeMs = 5, reviewed }: Parameters<typeof give>[0]) {
      const game = host.useGame({ seed: 1, ...options });
      const solver = host.useSolver(game, { worker, timeMs });
      const review = host.useReview(reviewed ?? null, { worker });
      const puzzles = host.usePuzzleSolver({ worker });
      host.React.useLayoutEffect(() => void (globalThis.hooks = { game, solver, review, puzzles }));
      return null;
    }
    globalThis.give = (props) => host.render(host.h(Hooks, props));
    globalThis.longGame = (seed, moves) => {
      let session = host.createSession({ rules: { rows: 8, columns: 8, target: null }, seed });
      for (let turn = 0; session.length < moves; turn++) {
        const direction = host.directions[[0, 2, 1, 3][turn % 4]!]!;
        session = host.sessionReducer(session, { type: 'move', direction });
      }
      return session;
    };
    give({});
  }, options);

/** Asks for a hint, and gives the outcome. */
async function ask(page: Page) {
  await page.evaluate(() => host.flushSync(hooks.solver.requestHint));
  await page.waitForFunction(() => !hooks.solver.thinking);
  return page.evaluate(() => {
    const { hint, values, exact, onMainThread, error } = hooks.solver;
    return { hint, values, exact, onMainThread, failed: error !== null };
  });
}

const reviewEnds = (page: Page) => page.waitForFunction(() => hooks.review.progress === 1);

/** Whether a script that the page itself has loaded holds the search. */
const hasSearch = (page: Page) =>
  page.evaluate(async () => {
    const scripts = performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js') && !name.includes('worker'));
    const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
    return texts.some((text) => text.includes('function evaluateMoves('));
  });

const workerFile = /solver\.worker.*\.js$/;
const searchFile = /main-thread.*\.js$/;

/** Leaves out the browser's own reports of the files that a test has cut off. */
function forgiveLoading(complaints: string[]) {
  expect(complaints.splice(0).filter((text) => !text.includes('ERR_FAILED'))).toEqual([]);
}

test('a small game gets hints while it is being solved, and true chances after', async ({
  page,
}) => {
  const options = { rules: { rows: 3, columns: 3, target: 128 }, seed: 1 };
  await mount(page, options);
  expect(await ask(page)).toMatchObject({ hint: expect.any(String), exact: false });
  await expect.poll(async () => (await ask(page)).exact, { timeout: 100_000 }).toBe(true);

  const state = createGame(options);
  const chances = createExactSolver(state.rules)!.evaluateMoves(state);
  const { hint, values, onMainThread } = await ask(page);
  expect(new Set(values)).toEqual(new Set(chances));
  expect(values[0]).toEqual({ direction: hint, value: chances[0]!.value });
  expect(onMainThread).toBe(false);
});

test('twelve abandoned requests of a minute each do not hold up the next', async ({ page }) => {
  await mount(page, { rules: { rows: 5, columns: 5 } });
  await ask(page);
  await page.evaluate(() => {
    give({ timeMs: 60_000 });
    for (let request = 0; request < 12; request++) {
      host.flushSync(hooks.solver.requestHint);
      host.flushSync(() => hooks.game.move(host.legalMoves(hooks.game.state)[0]!));
    }
    give({ timeMs: 5 });
  });
  expect(await ask(page)).toMatchObject({ hint: expect.any(String), onMainThread: false });
  // The first hint and the last, and none of those between.
  expect(await page.evaluate(() => heard.length)).toBe(2);
  await expect.poll(() => page.workers().length).toBe(1);
});

test('a review streams, and one that is replaced never finishes', async ({ page }) => {
  await mount(page);
  await page.evaluate(() => {
    const [replaced, reviewed] = [longGame(1, 5000), longGame(2, 10_000)];
    give({ reviewed: replaced });
    give({ reviewed });
  });
  await reviewEnds(page);
  const { reports, moves, judged } = await page.evaluate(() => ({
    reports: heard.map(({ id, progress }) => ({ id, progress: progress! })),
    moves: hooks.review.moves.map(({ move }) => move),
    judged: hooks.review.judged,
  }));
  const last = reports.at(-1)!;
  const progress = reports.filter(({ id }) => id === last.id).map((report) => report.progress);
  expect(progress[0]).toBeLessThan(1);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(reports.filter((report) => report.progress === 1)).toEqual([last]);
  expect(moves.join()).toBe(Array.from({ length: 10_000 }, (_, index) => index + 1).join());
  expect(judged).toBe(false);
  expect(await hasSearch(page)).toBe(false);
});

test('a puzzle is played out against the worst tiles, and its errors keep their code', async ({
  page,
}) => {
  const board = [
    [32, 16, 8, 4, 2, 2],
    [0, 0, 0, 0, 0, 0],
  ];
  await mount(page, { board, rules: { merge: 'classic', target: 64, moveLimit: 5 } });
  const outcome = await page.evaluate(async () => {
    const { findForcedWin, worstTile } = hooks.puzzles;
    const code = await worstTile(hooks.game.state, 'up').catch((error) => error.code);
    const lengths = [];
    for (let win; (win = await findForcedWin(hooks.game.state));) {
      lengths.push(win.moves);
      const direction = win.directions[0]!;
      const newTile = await worstTile(hooks.game.state, direction);
      host.flushSync(() => hooks.game.dispatch({ type: 'move', direction, newTile }));
    }
    return { code, lengths, status: hooks.game.state.status };
  });
  expect(outcome).toEqual({ code: 'invalid-direction', lengths: [5, 4, 3, 2, 1], status: 'won' });
  expect(await hasSearch(page)).toBe(false);
});

test('the page loads the search only when the worker fails, and then goes back to it', async ({
  page,
  context,
  complaints,
}) => {
  await context.route(workerFile, (route) => route.abort());
  await mount(page);
  expect(await hasSearch(page)).toBe(false);
  expect(await ask(page)).toMatchObject({ hint: expect.any(String), onMainThread: true });
  expect(await hasSearch(page)).toBe(true);

  await context.unroute(workerFile);
  expect(await ask(page)).toMatchObject({ hint: expect.any(String), onMainThread: false });
  forgiveLoading(complaints);
});

test('with no network both hooks tell of it, and both work once it is back', async ({
  page,
  context,
  complaints,
}) => {
  for (const file of [workerFile, searchFile]) await context.route(file, (route) => route.abort());
  await mount(page);
  expect(await ask(page)).toMatchObject({ hint: null, failed: true });
  await page.evaluate(() => give({ reviewed: longGame(1, 10) }));
  await page.waitForFunction(() => hooks.review.error);

  await context.unrouteAll();
  expect(await ask(page)).toMatchObject({
    hint: expect.any(String),
    failed: false,
    onMainThread: false,
  });
  await page.evaluate(() => hooks.review.retry());
  await reviewEnds(page);
  expect(await page.evaluate(() => [hooks.review.moves.length, hooks.review.error])).toEqual([
    10,
    null,
  ]);
  forgiveLoading(complaints);
});
