// The stored backups have a line each: `displaced SAVE`, or `given-up UNTIL SAVE`.
import { deserialize, serialize } from '@2048/core';
import { trim, type Backup } from '../store/backups.js';

/** Keeps the page's backups in step with the stored ones. */
export interface BackupList {
  /** The stored backups, with what this page has added and removed since it last read them. */
  readonly merge: (local: readonly Backup[], text: string) => Backup[];
  readonly isStored: (backup: Backup) => boolean;
  /** The text to store for these backups, unless storage has it. */
  readonly textFor: (backups: readonly Backup[]) => string | undefined;
}

const knownLines = new WeakMap<Backup, string>();

function lineOf(backup: Backup): string {
  const kind = backup.until === undefined ? 'displaced' : `given-up ${backup.until}`;
  const line = knownLines.get(backup) ?? `${kind} ${serialize(backup.session)}`;
  knownLines.set(backup, line);
  return line;
}

function parseLine(line: string): Backup | undefined {
  const [, until, save] = /^(?:displaced|given-up (\d+)) (\S+)$/.exec(line) ?? [];
  const result = save && deserialize(save, { maxLength: Infinity });
  if (!result || !result.ok) return undefined;
  return until ? { session: result.value, until: Number(until) } : { session: result.value };
}

export function createBackupList(): BackupList {
  let stored: string[] = [];
  /** These lines are kept as they are, for a later release may have written them. */
  const unreadable = new Set<string>();
  /** One of these that storage no longer has was removed by another page. */
  const wereStored = new WeakSet<Backup>();
  const isStored = (backup: Backup): boolean => stored.includes(lineOf(backup));

  return {
    merge(local, text) {
      const before = stored;
      stored = text.split(/\r?\n/).filter(Boolean);
      const isKnown = (line: string): boolean =>
        before.includes(line) || local.some((backup) => lineOf(backup) === line);
      const news = stored.flatMap((line) => {
        if (isKnown(line)) return [];
        const backup = parseLine(line);
        if (!backup) unreadable.add(line);
        return backup ?? [];
      });
      const kept = local.filter((backup) => isStored(backup) || !wereStored.has(backup));
      const merged = trim([...news, ...kept]);
      for (const backup of merged.filter(isStored)) wereStored.add(backup);
      return merged;
    },
    isStored,
    textFor(backups) {
      const lines = [...backups.map(lineOf), ...stored.filter((line) => unreadable.has(line))];
      const isSame = lines.length === stored.length && lines.every((line) => stored.includes(line));
      return isSame ? undefined : lines.join('\n');
    },
  };
}
