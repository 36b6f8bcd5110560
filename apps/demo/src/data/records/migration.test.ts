// @vitest-environment jsdom
import { createSession, serialize } from '@2048/core';
import { storageKeys } from '@2048/react';
import { describe, expect, test, vi } from 'vitest';
import {
  daily,
  day,
  exportText,
  giveUp,
  importText,
  moves,
  newBrowser,
  own,
  positionAt,
  shown,
  toTheEnd,
  visit,
  type Table,
} from '../../../test/browsers.js';
import { database } from '../../../test/fake-database.js';
import { playOut } from '../../../test/games.js';
import { readRecorded, recorded, recordedPlay, type Shown } from '../../../test/recorded.js';
import { en } from '../../locales/en.js';
import { bestResult, dailyGame } from '../daily.js';
import { largestTile } from '../largest-tile.js';
import { deleteGame } from '../past-games.js';
import { statsOf } from '../stats.js';
import { now } from './store.js';
import { dailyOptions, modes } from './tables.js';
import { storedTallies } from './tallies.js';

vi.mock('./database.js', () => import('../../../test/fake-database.js'));

const { browser, files, shownFor } = recordedPlay();
const oldBrowser = () => newBrowser(browser.storage, browser.games);

async function figures() {
  const { records, results, past, problem } = await shown();
  expect(problem).toBeUndefined();
  const played = modes.flatMap((mode) => {
    const stats = statsOf(mode, records, storedTallies.read());
    return stats.games
      ? [[`${mode.merge}-${mode.size}`, { ...stats, bars: stats.bars.toReversed() }]]
      : [];
  });
  const rows = past.map(
    ({ peak, outcome }) => `${peak.tile} | ${peak.score} points | ${en.past.outcomes[outcome]}`,
  );
  return {
    modes: Object.fromEntries(played),
    daily: { days: results.size, best: bestResult(results) },
    past: rows.sort(),
  };
}

/** The daily game that 1.0.0 left lost on its table, from before there were past games. */
const nowListed = '128 | 472 points | Lost';
/** The second browser gave it up, and the first, which imported it, is still playing it. */
const stillUnderWay = '16 | 72 points | Given up';

function expected(before: Shown) {
  const { modes, daily, past } = before;
  const rows = past
    .map((row) => row.replace(/ \| [^|]*$/, ''))
    .filter((row) => row !== stillUnderWay || before === files[1]!.shown);
  return {
    modes,
    daily: { days: daily.days, best: daily.best },
    past: [...rows, nowListed].sort(),
  };
}

describe('what 1.1.0 showed is shown', () => {
  test('for the storage of 1.0.0', async () => {
    newBrowser(recorded.storage);
    expect(await figures()).toEqual(expected(shownFor['recorded-v1.json']));
  });

  test('for its own storage, which stays as it was', async () => {
    oldBrowser();
    expect(await figures()).toEqual(expected(browser.shown));
    expect(await figures()).toEqual(expected(browser.shown));
    expect({ ...localStorage }).toMatchObject(browser.storage);
  });

  test.each([0, 1, 2])('for its file %i, imported twice', async (index) => {
    newBrowser();
    const { file, shown } = files[index]!;
    expect(await importText(JSON.stringify(file))).toMatchObject({ damaged: 0 });
    expect(await importText(JSON.stringify(file))).toMatchObject({ games: 0, items: 0 });
    expect(await figures()).toEqual(expected(shown));
  });

  test('after all its files, in the browser that wrote two of them', async () => {
    oldBrowser();
    for (const { file } of files.toReversed()) await importText(JSON.stringify(file));
    expect((await figures()).modes).toEqual(browser.shown.modes);
  });

  test('in a browser that imports the migrated data, and in a copy of the profile', async () => {
    oldBrowser();
    const [file, position] = [await exportText(), await positionAt(own)];
    newBrowser();
    await importText(file);
    expect([await figures(), await positionAt(own)]).toEqual([expected(browser.shown), position]);

    newBrowser(recorded.storage);
    const copy = await exportText();
    newBrowser(recorded.storage);
    await importText(copy);
    expect((await figures()).modes).toEqual(shownFor['recorded-v1.json'].modes);
  });

  test('for the first recorded file, whose past games beat the best score that it states', async () => {
    newBrowser();
    await importText(readRecorded('recorded-backup-v1.json'));
    const before = expected(shownFor['recorded-backup-v1.json']);
    const { modes, daily, past } = await figures();
    const best = Math.max(
      ...(await shown()).past.flatMap(({ record, peak }) =>
        record.kind === 'own' ? peak.score : [],
      ),
    );
    expect(modes).toEqual({ ...before.modes, 'chain-4': { ...before.modes['chain-4'], best } });
    expect([daily, past]).toEqual([before.daily, before.past]);
  });
});

test('a game under way goes on as the same game, and a try with the same number', async () => {
  oldBrowser();
  const day = '2026-12-28';
  const before = await shown();
  await visit(own, moves(400));
  await visit(
    { source: { kind: 'daily', day }, options: dailyOptions(day) },
    moves(2),
    giveUp,
    moves(1),
  );
  const { stats, records } = await shown();
  expect(stats.games).toBe(before.stats.games);
  const tries = records.filter(({ table }) => table === `daily:${day}`);
  const latest = tries.toSorted((one, other) => one.last.at - other.last.at).slice(-2);
  // 1.1.0 kept no entry for the first try, since the second began with all its moves.
  expect(tries).toHaveLength(3);
  expect(latest).toMatchObject([
    { attempt: 3, last: { moves: 10 } },
    { attempt: 4, last: { moves: 1 } },
  ]);
});

test('a deleted game comes back neither from the old database nor from an old file', async () => {
  oldBrowser();
  const before = await shown();
  before.past.forEach(deleteGame);
  await importText(JSON.stringify(files[2]!.file));
  expect(await shown()).toMatchObject({ past: [], stats: before.stats });
});

test('an old tab beside a new one counts no game twice, and loses none', async () => {
  oldBrowser();
  const { games } = (await shown()).stats;
  const first = await visit(own, giveUp, moves(3));
  const second = await visit(own, giveUp, moves(3));

  // As 1.1.0 does when it gives one game up without a move, and moves in the other.
  const ended = {
    id: 'x',
    kind: 'own',
    endedAt: 1,
    reason: 'restart',
    save: serialize(first.session),
  };
  localStorage.setItem('g2048-site:ended', JSON.stringify({ version: 1, games: [ended] }));
  const key = 'g2048-site:stats:chain-3';
  const stats = JSON.parse(localStorage.getItem(key)!);
  for (const seed of [String(second.state.seed), 'only in the old tab']) {
    const outcome = { tile: largestTile(second.state), won: false, assisted: false };
    stats.tally.push({ ...outcome, games: 1 });
    stats.recent.unshift({ ...outcome, seed });
  }
  localStorage.setItem(key, JSON.stringify(stats));
  expect((await shown()).stats.games).toBe(games + 3);
});

test('a try that an old tab finishes stays one game', async () => {
  newBrowser();
  const { session } = await visit(daily, toTheEnd);
  const save = serialize(session);
  const key = Object.keys(localStorage).find((name) => localStorage.getItem(name) === save)!;
  newBrowser();
  await visit(daily, moves(3));
  localStorage.setItem(key, save);
  database.oldGames = [{ id: 'x', kind: 'daily', endedAt: now(), reason: 'lost', save }];
  await shown();
  await visit(daily, giveUp);
  expect((await shown()).past).toMatchObject([{ outcome: 'lost', record: { attempt: 1 } }]);
});

const oldFile = (items: Record<string, string>, games: object[] = []) =>
  JSON.stringify({ format: 'g2048-site', version: 1, browser: 'b', exportedAt: 9, items, games });
const slotOf = ({ options }: Table) => storageKeys(options).games[0]!.replace('g2048-site:', '');

test.each([false, true])('two old files hold one try, in either order: %s', async (isReversed) => {
  const saves = playOut(dailyGame(day)).map((session) => serialize(session));
  const ended = { id: 'x', kind: 'daily', endedAt: 5, reason: 'lost', save: saves.at(-1) };
  const both = [oldFile({ [slotOf(daily)]: saves[9]! }), oldFile({}, [ended])];
  newBrowser();
  for (const file of isReversed ? both.toReversed() : both) await importText(file);
  expect((await shown()).past).toMatchObject([{ outcome: 'lost' }]);
});

test('a lost game that New game followed is not put back by an import', async () => {
  const save = serialize(playOut({ ...own.options, seed: 1 }).at(-1)!);
  const fresh = serialize(createSession({ ...own.options, seed: 2 }));
  newBrowser({ [`g2048-site:${slotOf(own)}`]: fresh }, [
    { id: 'x', kind: 'own', endedAt: 5, reason: 'lost', save },
  ]);
  await importText(oldFile({}));
  expect((await positionAt(own)).save).toBeNull();
  expect((await shown()).past).toMatchObject([{ outcome: 'lost' }]);
});

test.each([0.5, 3, -2, '8'])('an old tally with a tile of %j is reported', async (tile) => {
  const tally = [{ tile, won: false, assisted: false, games: 1 }];
  const text = JSON.stringify({ version: 1, best: 0, tally, recent: [] });
  newBrowser({ 'g2048-site:stats:chain-3': text });
  expect(await shown()).toMatchObject({ problem: 'unreadable', stats: { games: 0 } });
});
