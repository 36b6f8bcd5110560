// @vitest-environment node
// Several pages play on one storage that fails in every way it can, and no stored game may vanish.
import {
  createSession,
  deserialize,
  legalMoves,
  serialize,
  sessionReducer,
  stepsOf,
  type Session,
} from '@2048/core';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { firstOnOffer, isDisplaced } from '../store/backups.js';
import { createStore } from '../store/store.js';
import { createSaver } from './saver.js';
import type { AsyncGameStorage } from './storage.js';

const faults = ['none', 'blocked', 'full', 'drops', 'lands-and-fails', 'hangs'] as const;
const keys = { games: ['game'], backups: 'backups', unsaved: 'unsaved', best: 'best' };

/** A game as its seed and its moves, so that one holds another if it starts with it. */
function lineOf(session: Session) {
  const moves = [...stepsOf(session)].map(
    ({ action }) => action.type === 'move' && action.direction[0],
  );
  return `${session.game.seed}:${moves.join('')}`;
}

const holds = (lines: string[], line: string) => lines.some((whole) => whole.startsWith(line));
const movesIn = (line: string) => line.split(':')[1]!.length;

function linesIn(texts: string[]) {
  return texts.flatMap((text) => {
    const result = deserialize(text);
    return result.ok ? [lineOf(result.value)] : [];
  });
}

class World {
  items = new Map<string, string>();
  /** Who made each write so far. */
  writers: Page[] = [];
  reached = new Set<string>();
  /** Games that a player gave up, dismissed, or changed after an undo. */
  givenUp: string[] = [];
  lost: string[] = [];
  seeds = 0;

  constructor(readonly sameSeed: boolean) {}

  write(writer: Page, key: string, text: string) {
    this.items.set(key, text);
    this.writers.push(writer);
    const backups = (this.items.get('backups') ?? '').split('\n');
    const displaced = linesIn(backups.filter((line) => line.startsWith('displaced')));
    const stored = [...linesIn([this.items.get('game') ?? '']), ...displaced];
    for (const line of stored) if (movesIn(line) > 0) this.reached.add(line);
    for (const line of this.reached) {
      if (holds(stored, line)) continue;
      const isShortestOfTooMany =
        displaced.length >= 5 && displaced.every((other) => movesIn(other) >= movesIn(line));
      if (!isShortestOfTooMany && !holds(this.givenUp, line)) this.lost.push(line);
      this.reached.delete(line);
    }
  }
}

class Page {
  fault: (typeof faults)[number] = 'none';
  isGone = false;
  /** How many writes there had been at its last read. */
  readAt = 0;
  store;
  saver;

  constructor(
    readonly world: World,
    readonly latencyMs: number,
  ) {
    const start = createSession({ seed: world.sameSeed ? 0 : world.seeds++ });
    this.store = createStore({
      session: start,
      ready: false,
      controlled: false,
      reduce: sessionReducer,
      callbacks: () => ({}),
    });
    this.saver = createSaver({
      store: this.store,
      keys,
      start: () => start,
      storage: () => this.storage,
      onError() {},
      onWrite() {},
    });
    this.saver.open();
  }

  get session() {
    return this.store.getSnapshot().session;
  }

  private answer<T>(work: () => T, delayMs: number) {
    if (this.isGone) throw new Error('Gone');
    if (!this.latencyMs) return work();
    return new Promise((resolve) => setTimeout(resolve, delayMs)).then(work);
  }

  storage: AsyncGameStorage = {
    getItem: (key) =>
      this.answer(() => {
        if (this.fault === 'blocked') throw new Error('Blocked');
        if (key === 'game') this.readAt = this.world.writers.length;
        return this.world.items.get(key);
      }, this.latencyMs),
    setItem: (key, text) => {
      const { fault, readAt, world } = this;
      const sentAt = world.writers.length;
      return this.answer(
        () => {
          if (fault === 'blocked' || fault === 'full') throw new Error('Refused');
          // With no lock, nothing can protect two writes that overlap in time, so here one fails.
          const overlaps =
            world.writers.length > sentAt ||
            world.writers.slice(readAt).some((writer) => writer !== this);
          if (overlaps && key !== 'unsaved') throw new Error('Overlap');
          if (fault !== 'drops') world.write(this, key, text);
          if (fault === 'lands-and-fails') throw new Error('No reply');
        },
        fault === 'hangs' ? 70_000 : this.latencyMs,
      );
    },
  };

  move(pick: number) {
    const { game, cursor, length } = this.session;
    const moves = legalMoves(game);
    if (cursor < length) this.world.givenUp.push(lineOf(this.session));
    if (moves.length) this.store.dispatch({ type: 'move', direction: moves[pick % moves.length]! });
  }
}

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);

const commands = ['undo', 'restart', 'retry', 'restore', 'restore', 'dismiss', 'reload'] as const;
const which = fc.nat(2);
const step = fc.oneof(
  { weight: 14, arbitrary: fc.record({ type: fc.constant('move'), which, pick: fc.nat(1) }) },
  { weight: 4, arbitrary: fc.record({ type: fc.constantFrom(...commands), which }) },
  { weight: 3, arbitrary: fc.record({ type: fc.constant('hear'), which }) },
  {
    weight: 3,
    arbitrary: fc.record({
      type: fc.constant('fault'),
      which,
      fault: fc.constantFrom('none', 'none', ...faults),
    }),
  },
  {
    weight: 8,
    arbitrary: fc.record({
      type: fc.constant('wait'),
      which,
      ms: fc.constantFrom(30, 400, 2000, 20_000),
    }),
  },
);
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

/** Mends the storage, and lets every page finish and hear the news. */
async function settle(pages: Page[]) {
  for (const page of pages) page.fault = 'none';
  await wait(300_000);
  for (const page of pages) page.saver.sync();
  await wait(100_000);
  expect(vi.getTimerCount(), 'pages keep writing over each other').toBe(0);
}

async function run(sameSeed: boolean, latencies: number[], steps: Step[]) {
  const world = new World(sameSeed);
  const pages = latencies.map((latencyMs) => new Page(world, latencyMs));

  for (const step of steps) {
    const index = step.which % pages.length;
    const page = pages[index]!;
    const offer = firstOnOffer(page.store.getSnapshot().backups, page.session);
    if (step.type === 'move') page.move(step.pick);
    else if (step.type === 'hear') page.saver.sync();
    else if (step.type === 'fault') page.fault = step.fault;
    else if (step.type === 'wait') await wait(step.ms);
    else if (step.type === 'restore') {
      if (offer && !isDisplaced(offer)) world.givenUp.push(lineOf(page.session));
      page.store.restore();
    } else if (step.type === 'dismiss') {
      if (offer) world.givenUp.push(lineOf(offer.session));
      page.store.dismissBackup();
    } else if (step.type === 'reload') {
      page.saver.closePage();
      page.isGone = true;
      pages[index] = new Page(world, page.latencyMs);
    } else {
      if (step.type !== 'undo') world.givenUp.push(lineOf(page.session));
      page.store.dispatch({ type: step.type });
    }
  }

  await settle(pages);
  expect(world.lost).toEqual([]);
  for (const { store } of pages) expect(store.getSnapshot().storageError).toBe(null);

  // Whoever plays last is what every page shows, and what the next visit opens.
  const last = pages[0]!;
  // On a page that has not shown the stored game, the first New game only brings that up.
  for (const seed of ['first', 'last']) {
    last.store.dispatch({ type: 'restart', seed });
    await settle(pages);
  }
  last.move(0);
  await settle(pages);
  const shown = pages.map((page) => serialize(page.session));
  expect(new Set([...shown, world.items.get('game')]).size).toBe(1);
  expect(last.session.game.seed).toBe('last');
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('every game that reached storage and was not given up can still be had from there', async () => {
  const latencies = fc.array(fc.constantFrom(0, 0, 20, 300), { minLength: 2, maxLength: 3 });
  const steps = fc.array(step, { minLength: 30, maxLength: 80 });
  await fc.assert(
    fc.asyncProperty(fc.boolean(), latencies, steps, run).afterEach(() => void vi.clearAllTimers()),
    { seed: 2048, numRuns: 300 },
  );
});
