// @vitest-environment jsdom
import { createSession, serialize } from '@2048/core';
import type { Game } from '@2048/react';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  daily,
  day,
  exportText,
  giveUp,
  hint,
  importText,
  moves,
  newBrowser,
  own,
  positionAt,
  shown,
  switchTo,
  toTheEnd,
  undo,
  visit,
  type Table,
} from '../../../test/browsers.js';
import { database } from '../../../test/fake-database.js';
import { readSave } from '../as-played.js';
import { deleteGame, resumeGame, undeleteGame } from '../past-games.js';
import { recordPuzzle, storedPuzzles } from '../puzzles.js';
import { challengeOptions } from './tables.js';

vi.mock('./database.js', () => import('../../../test/fake-database.js'));

const start = createSession({ seed: 'a: b', rules: { rows: 2, columns: 3 } });
const challenge: Table = { source: { kind: 'challenge' }, options: challengeOptions(start) };
const easy = (table: Table): Table => ({
  ...table,
  options: { ...table.options, rules: { ...table.options.rules, target: 16 } },
});
const cells = [0, 1].map((column) => ({ row: 0, column, value: 128 }));
const win = [
  (game: Game) => game.dispatch({ type: 'edit', cells }),
  (game: Game) => game.move('left'),
];
const goOn = (game: Game) => game.keepPlaying();
const restore = (game: Game) => game.restore();
const nothingNew = { games: 0, displaced: 0, items: 0, damaged: 0 };

beforeEach(() => void newBrowser());
afterEach(() => void vi.restoreAllMocks());

describe('a game', () => {
  test('counts once, with its win, however much is undone and played again', async () => {
    await visit(own, win, undo, win, undo);
    expect((await shown()).stats).toMatchObject({
      games: 1,
      wins: 1,
      bars: [{ tile: 256, games: 1 }],
    });
  });

  test('earns no win and no best score after help, and keeps those from before', async () => {
    const before = await visit(own, moves(2));
    await visit(own, hint, win);
    expect((await shown()).stats).toMatchObject({ wins: 0, best: before.state.score });
    const won = await visit(own, giveUp, win, hint);
    expect((await shown()).stats).toMatchObject({ games: 2, wins: 1, best: won.best });
  });

  test('with help is so in the list and in the chart, even if no move followed', async () => {
    await visit(own, moves(3), hint, giveUp);
    const { past, stats } = await shown();
    expect(past).toMatchObject([{ record: { assisted: true } }]);
    expect(stats.bars).toMatchObject([{ games: 1, assisted: 1 }]);
  });

  test('behind the best score stays in Past games after an undo and a hint', async () => {
    const lost = await visit(own, toTheEnd);
    await visit(own, Array(8).fill(undo), hint, moves(400, 1), giveUp);
    const { past, stats } = await shown();
    expect(past).toHaveLength(1);
    const best = past[0]!.beforeHelp ?? past[0]!.peak;
    expect([stats.best, best.save]).toEqual([lost.state.score, serialize(lost.session)]);
  });

  test('that help took further offers the score that counts too', async () => {
    const before = await visit(own, moves(8));
    const after = await visit(own, hint, toTheEnd);
    expect((await shown()).past).toMatchObject([
      { peak: { score: after.state.score }, beforeHelp: { save: serialize(before.session) } },
    ]);
  });

  test.each([own, daily])('that is restored is still one game: $source.kind', async (table) => {
    await visit(table, moves(4), giveUp);
    await visit(table, restore, moves(2), giveUp);
    expect((await shown()).past).toMatchObject([{ outcome: 'givenUp', peak: { moves: 6 } }]);
  });
});

test('a best score that was cleared from storage is rebuilt', async () => {
  const { best } = await visit(own, toTheEnd);
  localStorage.clear();
  await shown();
  expect((await positionAt(own)).best).toBe(best);
});

test('a try stays one game when storage is too full for its later moves', async () => {
  await visit(daily, moves(3));
  const setItem = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new Error('Full');
  });
  const { state } = await visit(daily, toTheEnd);
  const { records, results } = await shown();
  setItem.mockRestore();
  expect(records).toHaveLength(1);
  expect(results.get(day)).toMatchObject({ score: state.score, attempt: 1 });
  expect((await shown()).problem).toBeUndefined();
});

describe('the daily result', () => {
  test('is the best finished try, with its number, across visits', async () => {
    await visit(daily, moves(3), giveUp, moves(1));
    expect((await shown()).results.size).toBe(0);
    const { state } = await visit(daily, toTheEnd);
    await visit(daily, giveUp, toTheEnd);
    const { results, past } = await shown();
    expect(results.get(day)).toMatchObject({ score: state.score, attempt: 2, assisted: false });
    expect(past).toHaveLength(3);
  });

  test('of a game that is won and played on is one figure everywhere', async () => {
    const won = await visit(easy(daily), toTheEnd);
    const { state, best } = await visit(easy(daily), goOn, moves(9));
    expect(state.score).toBeGreaterThan(won.state.score);
    const { results, past } = await shown();
    expect([results.get(day)!.score, past[0]!.peak.score, best]).toEqual(
      Array(3).fill(state.score),
    );
  });

  test('with help yields to any without', async () => {
    await visit(daily, hint, toTheEnd);
    expect((await shown()).results.get(day)).toMatchObject({ assisted: true });
    const { state } = await visit(easy(daily), toTheEnd);
    expect((await shown()).results.get(day)).toMatchObject({ score: state.score, assisted: false });
  });
});

describe('a deleted game', () => {
  test('keeps its figures, and does not come back with an older file or at New game', async () => {
    await visit(own, toTheEnd);
    const [file, before] = [await exportText(), await shown()];
    deleteGame(before.past[0]!);
    await visit(own, giveUp);
    expect(await importText(file)).toEqual(nothingNew);
    expect(await shown()).toMatchObject({ past: [], stats: before.stats });
    expect(await exportText()).not.toContain('g2048-1');
  });

  test('can be brought back', async () => {
    await visit(daily, toTheEnd, giveUp);
    const [game] = (await shown()).past;
    deleteGame(game!);
    expect((await shown()).results.get(day)!.board).toEqual(game!.peak.board);
    undeleteGame(game!);
    expect((await shown()).past).toMatchObject([{ peak: { save: game!.peak.save } }]);
  });
});

describe('an import', () => {
  test('counts a game once that was played on in both browsers', async () => {
    const first = newBrowser();
    await visit(own, moves(3));
    const file = await exportText();
    newBrowser();
    await importText(file);
    await visit(own, moves(12));
    const second = await exportText();
    switchTo(first);
    await visit(own, moves(400, 1));
    await importText(second);
    expect((await shown()).stats.games).toBe(1);
  });

  test('takes a browser that never moved to the newer games under way', async () => {
    const first = newBrowser();
    for (const table of [own, daily]) await visit(table, moves(3));
    const older = await exportText();
    for (const table of [own, daily]) await visit(table, giveUp, moves(5, 1));
    const [newer, ...positions] = [
      await exportText(),
      await positionAt(own),
      await positionAt(daily),
    ];
    const expected = await shown();
    expect(newBrowser()).not.toBe(first);
    await importText(older);
    expect(await importText(newer)).toMatchObject({ games: 4, displaced: 0 });
    expect(await importText(older)).toEqual(nothingNew);
    expect([await positionAt(own), await positionAt(daily)]).toEqual(positions);
    expect((await shown()).past).toEqual(expected.past);
  });

  test('says that it displaced an older game, which can be resumed', async () => {
    const here = newBrowser();
    const { session } = await visit(own, moves(9));
    newBrowser();
    await visit(own, moves(2));
    const file = await exportText();
    switchTo(here);
    expect(await importText(file)).toMatchObject({ games: 1, displaced: 1 });
    resumeGame((await shown()).past[0]!);
    await importText(file);
    expect((await positionAt(own)).save).toBe(serialize(session));
    expect((await shown()).past).toMatchObject([{ outcome: 'displaced', peak: { moves: 2 } }]);
  });

  test.each([own, daily])('from a clock that is ahead holds no later play back', async (table) => {
    await visit(table, moves(3));
    const ahead = Date.now() + (table === own ? 1e10 : 2e10);
    const file = (await exportText()).replace(/"at":\d+/g, `"at":${ahead}`);
    newBrowser();
    await importText(file);
    const { session } = await visit(table, moves(2), giveUp, moves(1, 1));
    expect(await importText(file)).toEqual(nothingNew);
    expect((await positionAt(table)).save).toBe(serialize(session));
    const { past } = await shown();
    expect(past).toMatchObject([{ outcome: 'givenUp', peak: { moves: 5 } }]);
    expect(past[0]!.record.last.date).toBeLessThanOrEqual(Date.now());
  });

  test('that a full database cut short doubles no try when it is repeated', async () => {
    await visit(daily, toTheEnd);
    const file = await exportText();
    newBrowser();
    database.isFull = true;
    await expect(importText(file)).rejects.toThrow('Full');
    database.isFull = false;
    await importText(file);
    expect((await shown()).past).toHaveLength(1);
  });

  test('joins the puzzles that were solved', async () => {
    recordPuzzle(1, { assisted: false });
    recordPuzzle(3, { assisted: true });
    const file = await exportText();
    newBrowser();
    for (const number of [2, 1]) recordPuzzle(number, { assisted: true });
    await importText(file);
    expect(storedPuzzles.read()).toEqual({ solved: [1, 2, 3], unaided: [1] });
  });

  test('leaves out a damaged game, and leaves an unreadable save alone', async () => {
    await visit(own, moves(3), giveUp, moves(4));
    const [key] = Object.keys(localStorage).filter((name) => name.endsWith('game1'));
    const [given] = (await shown()).past;
    const file = (await exportText()).replace(given!.peak.save, given!.peak.save.slice(0, -2));
    newBrowser({ [key!]: 'from a later release' });
    expect(await importText(file)).toMatchObject({ games: 1, damaged: 1 });
    expect(localStorage.getItem(key!)).toBe('from a later release');
    expect(readSave((await positionAt(own)).save)!.length).toBe(4);
  });

  const tables = [own, daily, challenge];
  const step = fc.oneof(
    { weight: 3, arbitrary: fc.tuple(fc.nat(6), fc.nat(3)).map(([n, pick]) => moves(n, pick)) },
    fc.constantFrom(undo, hint, giveUp, restore, moves(40)),
  );
  const event = fc.record({
    browser: fc.nat(2),
    deed: fc.constantFrom('play', 'play', 'play', 'export', 'import', 'import', 'delete'),
    pick: fc.nat(),
    steps: fc.array(step, { minLength: 1, maxLength: 4 }),
  });

  test('gives three browsers the same, in any order and however often', async () => {
    const history = fc.array(event, { minLength: 10, maxLength: 25 });
    const property = fc.asyncProperty(history, async (events) => {
      const browsers = [newBrowser(), newBrowser(), newBrowser()];
      const files: string[] = [];
      // What happened, kept without the records: the own games' seeds, and each table's last state.
      const seeds = new Set<string>();
      const expected = tables.map(() => ({ save: null as string | null, best: 0 }));
      for (const { browser, deed, pick, steps } of events) {
        switchTo(browsers[browser]!);
        if (deed === 'export') files.push(await exportText());
        if (deed === 'import' && files.length) await importText(files[pick % files.length]!);
        if (deed === 'delete') (await shown()).past.slice(0, 1).forEach(deleteGame);
        if (deed !== 'play') continue;
        const table = tables[pick % 3]!;
        const left = expected[pick % 3]!;
        let seen: Game['session'] | undefined;
        function watch({ session, state }: Game) {
          if (seen && seen !== session && (seen.length || session.length)) {
            left.save = session.length ? serialize(session) : null;
          }
          seen = session;
          if (!session.assisted) left.best = Math.max(left.best, state.score);
          if (table === own && session.length) seeds.add(String(state.seed));
        }
        await visit(table, watch, ...steps.flat().map((each) => [each, watch]));
      }

      for (const browser of browsers) files.push((switchTo(browser), await exportText()));
      const views = [];
      for (const [index, browser] of browsers.entries()) {
        switchTo(browser);
        const order = index === 1 ? files.toReversed() : [...files.slice(-index), ...files];
        for (const file of order) await importText(file);
        expect(await importText(files.at(-2)!)).toEqual(nothingNew);
        views.push(await shown());
        for (const [at, table] of tables.entries()) {
          expect(await positionAt(table)).toEqual(expected[at]);
        }
      }
      expect(views.slice(1)).toEqual([views[0], views[0]]);
      expect(views[0]!.stats).toMatchObject({ games: seeds.size, best: expected[0]!.best });
    });
    await fc.assert(property, { numRuns: 20, seed: 2048 });
  });
});
