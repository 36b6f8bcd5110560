import * as v from 'valibot';
import { readSave } from '../as-played.js';
import { storedHelped } from '../helped.js';
import { inSlices } from '../in-slices.js';
import { pastGamesOf } from '../past-games.js';
import { mergePuzzles, storedPuzzles } from '../puzzles.js';
import { storeRecords } from '../records/database.js';
import { migrate, type Migrated } from '../records/migration.js';
import { addsTo, recordSchema, savesOf, union, type GameRecord } from '../records/record.js';
import { addRecords, flush, readRecords } from '../records/store.js';
import { latestGames, putOnTable, raiseBestScores } from '../records/tables.js';
import { mergeTallies, storedTallies } from '../records/tallies.js';
import { storedSettings } from '../settings.js';
import { readItems, type Stored } from '../storage/stored.js';
import { fileHead, type Backup } from './file.js';

type Merged = 'added' | 'known' | 'damaged';

/** @throws if the result cannot be stored. */
function merger<T>(stored: Stored<T>, merge: (here: T, there: T) => T): (text: string) => Merged {
  return (text) => {
    const there = stored.parse(text);
    if (!there) return 'damaged';
    const merged = merge(stored.read(), there);
    // After a failed write the item only looks as if it had everything.
    const isStored = stored.problem() !== 'unavailable';
    if (isStored && JSON.stringify(merged) === JSON.stringify(stored.read())) return 'known';
    stored.update(() => ({ ...merged }));
    if (stored.problem() === 'unavailable') throw new Error('The item could not be stored.');
    return 'added';
  };
}

/** The items that travel with the records, by name. */
const mergers = new Map([
  ['settings', merger(storedSettings, (here, there) => (readItems().settings ? here : there))],
  ['helped', merger(storedHelped, (a, b) => ({ seeds: [...new Set([...a.seeds, ...b.seeds])] }))],
  ['puzzles', merger(storedPuzzles, mergePuzzles)],
  ['tallies', merger(storedTallies, mergeTallies)],
]);

const mergerOf = (name: string): ReturnType<typeof merger> | undefined =>
  mergers.get(name.replace(/~\d$/, ''));

/** `isWhole` is false if the database could not be used. All the rest is in the text even so. */
export async function exportBackup(): Promise<{ text: string; isWhole: boolean }> {
  const { records, problem } = await readRecords();
  const items = Object.fromEntries(Object.entries(readItems()).filter(([name]) => mergerOf(name)));
  const text = `${JSON.stringify({ ...fileHead, items, records })}\n`;
  return { text, isWhole: problem !== 'unavailable' };
}

/** Each save that is new here is replayed to check it. */
async function recordsIn(backup: Backup, here: readonly GameRecord[]): Promise<Migrated> {
  if (backup.version === 1) return migrate({ ...backup, time: backup.exportedAt });
  const sound = new Set(here.flatMap(savesOf));
  const isSound = (save: string): boolean =>
    sound.has(save) || (!!readSave(save) && !!sound.add(save));
  const records: GameRecord[] = [];
  await inSlices(backup.records, (record) => {
    if (v.is(recordSchema, record) && savesOf(record).every(isSound)) records.push(record);
  });
  return { records, tallies: {}, damaged: backup.records.length - records.length };
}

export interface Imported {
  /** Games that were new here, or had changed. */
  readonly games: number;
  /** Games under way here that gave way to one that was played later. */
  readonly displaced: number;
  /** Other items that brought something new. */
  readonly items: number;
  /** Games and items that could not be read, and were left out. */
  readonly damaged: number;
}

/** It rejects if storage is blocked or full, and can then be repeated. */
export async function importBackup(backup: Backup): Promise<Imported> {
  const { records, tallies, damaged } = await recordsIn(backup, (await readRecords()).records);
  // Another tab may have played while the file was checked.
  const here = await readRecords();
  if (here.problem === 'unavailable') throw new Error('The records could not be read.');
  const known = new Map(here.records.map((record) => [record.id, record]));
  const changes = records.filter((record) => addsTo(known.get(record.id), record));
  const all = union(here.records, changes);

  const merged = Object.entries(backup.items).map(([name, text]) => mergerOf(name)?.(text));
  merged.push(mergerOf('tallies')?.(JSON.stringify({ version: 1, tallies })));
  raiseBestScores(all);
  const latest = latestGames(all);
  latest.forEach(putOnTable);
  // If the database fails, a game on a table must not be left without its record.
  addRecords(latest.filter((record) => addsTo(known.get(record.id), record)));
  await storeRecords(changes);
  await flush();

  const wasOnTable = new Set(latestGames(here.records).map(({ id }) => id));
  const count = (outcome: Merged): number => merged.filter((each) => each === outcome).length;
  return {
    games: changes.filter(({ last }) => last.moves > 0).length,
    displaced: pastGamesOf(all).filter(
      ({ record, outcome }) => outcome === 'displaced' && wasOnTable.has(record.id),
    ).length,
    items: count('added'),
    damaged: damaged + count('damaged'),
  };
}
