// How each of the site's own records takes in its counterpart from a file.
import { betterResult, storedDaily, type Days } from '../daily.js';
import { keptSeeds, storedHelped } from '../helped.js';
import { merges, sizes } from '../modes.js';
import { storedSettings } from '../settings.js';
import { statsName, storedStats } from '../stats.js';
import type { Stored } from '../storage/stored.js';
import { mergeStats, type Origin } from './merge-stats.js';

/** What became of one item of a file. */
export type Merged = 'added' | 'known' | 'damaged';

/** @throws if the result cannot be stored. */
type MergeRecord = (text: string) => Merged;

function merger<T>(stored: Stored<T>, merge: (here: T, there: T) => T): MergeRecord {
  return (text) => {
    const there = stored.parse(text);
    if (!there) return 'damaged';
    const here = stored.read();
    const merged = merge(here, there);
    // After a failed write the record only looks as if it had everything.
    const isStored = stored.problem() !== 'unavailable';
    if (isStored && JSON.stringify(merged) === JSON.stringify(here)) return 'known';
    stored.update(() => ({ ...merged }));
    if (stored.problem() === 'unavailable') throw new Error('The record could not be stored.');
    return 'added';
  };
}

function mergeDays(here: Days, there: Days): Days {
  const days = { ...here };
  for (const [day, { attempts, result }] of Object.entries(there)) {
    const known = here[day];
    days[day] = {
      ...known,
      attempts: Math.max(attempts, known?.attempts ?? 0),
      result: result ? betterResult(known?.result, result) : known?.result,
    };
  }
  return days;
}

/** By the name of each record. */
export function recordMergers(origin: Origin, hasSettings: boolean): Map<string, MergeRecord> {
  const modes = merges.flatMap((merge) => sizes.map((size) => ({ merge, size })));
  return new Map([
    ['settings', merger(storedSettings, (here, there) => (hasSettings ? here : there))],
    ['daily', merger(storedDaily, (here, there) => ({ days: mergeDays(here.days, there.days) }))],
    [
      'helped',
      merger(storedHelped, (here, there) => ({
        seeds: [...new Set([...here.seeds, ...there.seeds])].slice(0, keptSeeds),
      })),
    ],
    ...modes.map((mode): [string, MergeRecord] => [
      statsName(mode),
      merger(storedStats(mode), (here, there) => mergeStats(here, there, origin)),
    ]),
  ]);
}
