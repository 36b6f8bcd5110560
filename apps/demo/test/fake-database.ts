// Takes the place of `src/data/records/database.ts` where there is no IndexedDB.
import { union, type GameRecord } from '../src/data/records/record.js';

export const database = { rows: [] as GameRecord[], oldGames: [] as unknown[], isFull: false };

export const loadRows = async () => structuredClone(database.rows);

export const loadOldGames = async () => database.oldGames;

export async function storeRecords(records: readonly GameRecord[]) {
  if (database.isFull && records.length > 0) throw new Error('Full');
  database.rows = union(database.rows, structuredClone(records));
}
