import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fakeStorage, playOut } from '../../../test/support.js';
import { recordGame, storedStats, type Stats } from '../stats.js';
import { summarize } from '../stats-summary.js';
import { mergeStats } from './merge-stats.js';

const mode = { merge: 'chain', size: 4 } as const;
const none: Stats = { best: 0, tally: [], recent: [] };
const games = Array.from({ length: 60 }, (_, seed) => playOut({ seed }));

/** Records moments of games on top of `stats`, through storage as the site does. */
function played(stats: Stats, sessions: (typeof games)[number]): Stats {
  fakeStorage({ 'g2048-site:stats:chain-4': JSON.stringify({ version: 1, ...stats }) });
  for (const session of sessions) recordGame(mode, session);
  return storedStats(mode).read();
}

const from = (browser: string, self: string, exportedAt: number) => ({ browser, self, exportedAt });

test('however three browsers play and pass files around, each game counts once in each', () => {
  const browser = fc.nat(2);
  const step = fc.oneof(
    fc.record({ play: browser }),
    fc.record({ export: browser }),
    fc.record({ into: browser, file: fc.nat() }),
  );
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    const browsers = [0, 1, 2].map(() => ({ stats: none, seen: new Set<number>() }));
    const files: { stats: Stats; seen: number[]; browser: string; exportedAt: number }[] = [];
    steps.forEach((next, time) => {
      if ('play' in next) {
        const here = browsers[next.play]!;
        here.stats = played(here.stats, [games[time]!.at(-1)!]);
        here.seen.add(time);
      } else if ('export' in next) {
        const { stats, seen } = browsers[next.export]!;
        files.push({ stats, seen: [...seen], browser: `${next.export}`, exportedAt: time });
      } else if (files.length > 0) {
        const [here, file] = [browsers[next.into]!, files[next.file % files.length]!];
        here.stats = mergeStats(here.stats, file.stats, { ...file, self: `${next.into}` });
        for (const seed of file.seen) here.seen.add(seed);
      }
    });
    for (const { stats, seen } of browsers) {
      const ends = [...seen].map((seed) => games[seed]!.at(-1)!);
      expect(summarize(stats)).toEqual(summarize(played(none, ends)));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a game that begins in one browser and ends in another is one game in both', () => {
  const [begun, ended] = [games[1]!.slice(0, 5), games[1]!.slice(5)];
  const phone = played(none, begun);
  const desk = played(mergeStats(none, phone, from('1', '2', 1)), ended);
  const phoneAgain = mergeStats(phone, desk, from('2', '1', 2));
  const whole = summarize(played(none, games[1]!));
  expect([summarize(desk), summarize(phoneAgain)]).toEqual([whole, whole]);
  expect(summarize(played(phoneAgain, ended))).toEqual(whole);
});

test('two copies of one profile do not count its recent games twice', () => {
  const common = played(none, games[1]!);
  const merged = mergeStats(common, played(common, games[2]!), from('2', '1', 1));
  expect(summarize(merged).games).toBe(2);
});
