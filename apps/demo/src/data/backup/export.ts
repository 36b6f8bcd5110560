import { readPastGames } from '../past/database.js';
import { storedEnded, type Ended } from '../past/ended.js';
import { readItems } from '../saved-games.js';
import { browserId } from './browser-id.js';
import { fileHead } from './file.js';

/** A table means nothing in another browser, and the figures follow from the save. */
function portable({ id, kind, endedAt, reason, save }: Ended): Ended {
  return { id, kind, endedAt, reason, save };
}

export interface Exported {
  readonly text: string;
  /** False if the database could not be read. All the rest is in the text even so. */
  readonly hasPastGames: boolean;
}

export async function exportBackup(): Promise<Exported> {
  const past = await readPastGames().catch(() => undefined);
  const items = Object.entries(readItems()).filter(([name]) => !/^(browser|ended)\b/.test(name));
  const backup = {
    ...fileHead,
    browser: browserId(),
    exportedAt: Date.now(),
    items: Object.fromEntries(items),
    games: [...(past ?? []), ...storedEnded.read().games].map(portable),
  };
  return { text: `${JSON.stringify(backup, null, 2)}\n`, hasPastGames: !!past };
}
