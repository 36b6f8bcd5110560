// @vitest-environment node
// Several tabs play on one storage that fails in every way it can, and no move may vanish unheard of.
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
import { createStore } from '../store/store.js';
import { createSaver } from './saver.js';
import type { AsyncGameStorage } from './storage.js';

const faults = ['none', 'blocked', 'full', 'drops', 'cuts', 'lands-and-fails', 'hangs'] as const;
const keys = { slots: ['game1', 'game2'], best: 'best' };

/** A game as its seed and its first `count` moves, so that one holds another if it starts with it. */
function lineOf(session: Session, count = session.length) {
  const moves = [...stepsOf(session)].map(
    ({ action }) => action.type === 'move' && action.direction[0],
  );
  return `${session.game.seed}:${moves.slice(0, count).join('')}`;
}

class World {
  items = new Map<string, string>();
  /** Every move that was made and not taken back. */
  played = new Set<string>();
  /** Games that `onDiscard` was given, or that the user wiped from storage. */
  accountedFor: string[] = [];
  seeds = 0;
  wasCleared = false;

  constructor(readonly sameSeed: boolean) {}

  stored() {
    const games = keys.slots.map((key) => deserialize(this.items.get(key) ?? ''));
    return games.find((game) => game.ok)?.value;
  }
}

class Tab {
  fault: (typeof faults)[number] = 'none';
  problem: string | undefined;
  discarded: string[] = [];
  store;
  saver;

  constructor(
    readonly world: World,
    readonly latencyMs: number,
  ) {
    const start = createSession({ seed: world.sameSeed ? 0 : world.seeds++ });
    const onDiscard = ({ session }: { session: Session }) => {
      this.discarded.push(lineOf(session));
      world.accountedFor.push(lineOf(session));
    };
    this.store = createStore({
      session: start,
      ready: false,
      controlled: false,
      reduce: sessionReducer,
      callbacks: () => ({ onDiscard }),
    });
    this.saver = createSaver({
      store: this.store,
      keys,
      start: () => start,
      storage: () => this.storage,
      onProblem: (problem) => (this.problem = problem?.code),
      onSaved: () => {},
    });
    this.saver.load();
  }

  get session() {
    return this.store.getSnapshot().session;
  }

  private answer<T>(work: () => T, delayMs: number) {
    if (!this.latencyMs) return work();
    return new Promise((resolve) => setTimeout(resolve, delayMs)).then(work);
  }

  storage: AsyncGameStorage = {
    getItem: (key) =>
      this.answer(() => {
        if (this.fault === 'blocked') throw new Error('Blocked');
        return this.world.items.get(key);
      }, this.latencyMs),
    setItem: (key, text) => {
      const { fault } = this;
      return this.answer(
        () => {
          if (fault === 'blocked' || fault === 'full') throw new Error('Refused');
          // A text is only cut where that spoils nothing of anybody else's.
          if (fault === 'cuts' && !this.world.items.has(key)) text = text.slice(0, -9);
          if (fault !== 'drops') this.world.items.set(key, text);
          if (fault === 'lands-and-fails') throw new Error('No reply');
        },
        fault === 'hangs' ? 70_000 : this.latencyMs,
      );
    },
  };
}

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const holds = (lines: string[], line: string) => lines.some((whole) => whole.startsWith(line));

const which = fc.nat(2);
const step = fc.oneof(
  { weight: 12, arbitrary: fc.record({ type: fc.constant('move'), which, pick: fc.nat(1) }) },
  {
    weight: 4,
    arbitrary: fc.record({
      type: fc.constantFrom('undo', 'redo', 'restart', 'retry', 'restore', 'reload', 'quit'),
      which,
    }),
  },
  { weight: 6, arbitrary: fc.record({ type: fc.constant('hear'), which }) },
  {
    weight: 3,
    arbitrary: fc.record({ type: fc.constant('fault'), which, fault: fc.constantFrom(...faults) }),
  },
  {
    weight: 6,
    arbitrary: fc.record({
      type: fc.constant('wait'),
      which,
      ms: fc.constantFrom(30, 400, 2000, 20_000),
    }),
  },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('clear'), which }) },
);
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

/** Mends the storage, and lets every tab finish and hear the news. */
async function settle(tabs: Tab[]) {
  for (const tab of tabs) tab.fault = 'none';
  await wait(200_000);
  for (const tab of tabs) tab.saver.sync();
  await wait(10_000);
  expect(vi.getTimerCount(), 'tabs keep writing over each other').toBe(0);
}

function watchScreen(tab: Tab, checks: (() => void)[]) {
  let [before, shown] = [tab.session, tab.session];
  tab.store.onSnapshot(() => {
    if (tab.session !== shown) [before, shown] = [shown, tab.session];
  });
  tab.store.onInterrupt(() => {
    if (before.cursor === 0) return;
    const [lost, next] = [lineOf(before, before.cursor), lineOf(shown)];
    checks.push(() =>
      expect(holds([next, ...tab.discarded], lost), `${lost} left the screen`).toBe(true),
    );
  });
  return tab;
}

async function run(sameSeed: boolean, latencies: number[], steps: Step[]) {
  const world = new World(sameSeed);
  const checks: (() => void)[] = [];
  const open = (latencyMs: number) => watchScreen(new Tab(world, latencyMs), checks);
  const tabs = latencies.map(open);

  for (const step of steps) {
    const index = step.which % tabs.length;
    const tab = tabs[index]!;
    if (step.type === 'move') {
      const moves = legalMoves(tab.session.game);
      const direction = moves[step.pick % moves.length];
      if (direction && tab.store.getSnapshot().ready) {
        const action = { type: 'move', direction } as const;
        world.played.add(lineOf(sessionReducer(tab.session, action)));
        tab.store.dispatch(action);
      }
    } else if (step.type === 'undo') {
      const takenBack = lineOf(tab.session, tab.session.cursor);
      for (const line of world.played) if (line.startsWith(takenBack)) world.played.delete(line);
      tab.store.dispatch({ type: 'undo' });
    } else if (step.type === 'restore') tab.store.restore();
    else if (step.type === 'hear') tab.saver.sync();
    else if (step.type === 'fault') tab.fault = step.fault;
    else if (step.type === 'wait') await wait(step.ms);
    else if (step.type === 'clear') {
      const wiped = world.stored();
      if (wiped) world.accountedFor.push(lineOf(wiped));
      world.items.clear();
      world.wasCleared = true;
    } else if (step.type === 'reload' || step.type === 'quit') {
      // One that quits does so with its storage as broken as it is.
      const mended = tabs.filter((each) => each !== tab || step.type === 'reload');
      for (const each of mended) each.fault = 'none';
      await wait(200_000);
      for (const each of tabs) each.saver.sync();
      await wait(200_000);
      if (world.wasCleared && !world.stored()) world.accountedFor.push(lineOf(tab.session));
      tab.saver.close();
      await wait(900_000);
      tab.fault = 'none';
      await settle(tabs);
      tabs[index] = open(tab.latencyMs);
    } else tab.store.dispatch({ type: step.type });
    for (const check of checks.splice(0)) check();
  }

  await settle(tabs);
  for (const check of checks) check();
  expect(tabs.map((tab) => tab.problem)).not.toContain('unavailable');
  const stored = world.stored();
  const kept = [...tabs.map((tab) => tab.session), ...(stored ? [stored] : [])];
  const known = [...kept.map((session) => lineOf(session)), ...world.accountedFor];
  expect([...world.played].filter((line) => !holds(known, line))).toEqual([]);

  // Whoever plays last is what the next visit opens.
  const last = tabs[0]!;
  last.store.dispatch({ type: 'restart', seed: 'last' });
  await settle(tabs);
  last.store.dispatch({ type: 'move', direction: legalMoves(last.session.game)[0]! });
  await settle(tabs);
  expect(serialize(world.stored()!)).toBe(serialize(last.session));
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('no move is lost without onDiscard hearing of it', async () => {
  const latencies = fc.array(fc.constantFrom(0, 0, 20, 300), { minLength: 2, maxLength: 3 });
  const steps = fc.array(step, { minLength: 30, maxLength: 80 });
  await fc.assert(
    fc.asyncProperty(fc.boolean(), latencies, steps, run).afterEach(() => void vi.clearAllTimers()),
    { seed: 2048, numRuns: 200 },
  );
});
