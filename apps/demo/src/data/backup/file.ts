// The file that holds all that the site stores. Visitors keep it, so every later release must read it.
import * as v from 'valibot';
import { timeSchema } from '../records/record.js';
import { countSchema, keyPrefix } from '../storage/stored.js';

export const fileHead = { format: keyPrefix, version: 2 } as const;

export const mostMegabytes = 100;

const headSchema = v.looseObject({ format: v.literal(fileHead.format), version: countSchema });

// Each item and game is checked as it is merged, so that a damaged one does not cost the others.
const items = v.record(v.string(), v.fallback(v.string(), ''));
const games = v.array(v.unknown());

const backupSchema = v.variant('version', [
  v.object({ version: v.literal(1), browser: v.string(), exportedAt: timeSchema, items, games }),
  v.object({ version: v.literal(2), items, records: games }),
]);

export type Backup = v.InferOutput<typeof backupSchema>;

export type FileProblem = 'tooLarge' | 'unreadable' | 'empty' | 'foreign' | 'damaged' | 'newer';

function parseBackup(text: string): Backup | FileProblem {
  if (!text.trim()) return 'empty';
  const head = v.safeParse(v.pipe(v.string(), v.parseJson(), headSchema), text);
  if (!head.success) return text.includes(`"${fileHead.format}"`) ? 'damaged' : 'foreign';
  if (head.output.version > fileHead.version) return 'newer';
  const backup = v.safeParse(backupSchema, head.output);
  return backup.success ? backup.output : 'damaged';
}

export async function readBackup(file: Blob): Promise<Backup | FileProblem> {
  if (file.size > mostMegabytes * 1e6) return 'tooLarge';
  return file.text().then(parseBackup, () => 'unreadable');
}
