// The file that holds all that the site stores. Visitors keep it, so every later release must read it.
import * as v from 'valibot';
import { timeSchema } from '../past/ended.js';
import { countSchema, keyPrefix } from '../storage/stored.js';

export const fileHead = { format: keyPrefix, version: 1 } as const;

export const mostMegabytes = 100;

const headSchema = v.looseObject({ format: v.literal(fileHead.format), version: countSchema });

// Each item and game is checked as it is merged, so that a damaged one does not cost the others.
const backupSchema = v.object({
  version: v.literal(fileHead.version),
  /** The browser that wrote it. */
  browser: v.pipe(v.string(), v.regex(/^[\d-]+$/)),
  exportedAt: timeSchema,
  items: v.record(v.string(), v.unknown()),
  games: v.array(v.unknown()),
});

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
