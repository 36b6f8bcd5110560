import { isCount, isRecord } from './checks.js';

/** Begins every key of the site, the saved games too. Visitors' data is under it for good. */
export const keyPrefix = 'g2048-site';

const version = 1;
const slots = 9;

/** Why what is shown may not be all that the visitor has stored. */
export type StorageProblem = 'unavailable' | 'unreadable' | 'newer';

/** One versioned JSON record in `localStorage`. Nothing here throws. */
export interface Stored<T> {
  /** The value keeps its identity until the stored text changes. */
  readonly read: () => T;
  /** Changes the latest value, which another tab may have written. */
  readonly update: (change: (value: T) => T) => void;
  readonly subscribe: (listener: () => void) => () => void;
  readonly problem: () => StorageProblem | undefined;
}

type Fields = Record<string, unknown>;

function parseFields(text: string): Fields {
  try {
    // An editor may have put a byte order mark in front.
    const data: unknown = JSON.parse(text.trim());
    return isRecord(data) ? data : {};
  } catch {
    return {};
  }
}

/** `parse` gives `undefined` for fields that it cannot read. */
export function openStored<T extends object>(
  name: string,
  empty: T,
  parse: (fields: Fields) => T | undefined,
): Stored<T> {
  const listeners = new Set<() => void>();
  let value = empty;
  let fields: Fields = {};
  let seen: string | undefined;
  let skipped: StorageProblem | undefined;
  let unavailable = false;

  /** Takes in the first slot that is readable or free, and gives its key. Others stay untouched. */
  function pull(): string {
    skipped = undefined;
    for (let slot = 1; slot <= slots; slot++) {
      const key = `${keyPrefix}:${name}${slot > 1 ? `~${slot}` : ''}`;
      const text = localStorage.getItem(key) || undefined;
      if (text === seen) return key;
      const found = text ? parseFields(text) : {};
      const parsed = text ? (found.version === version ? parse(found) : undefined) : empty;
      if (parsed) {
        [value, fields, seen] = [parsed, found, text];
        return key;
      }
      skipped ??= isCount(found.version) && found.version > version ? 'newer' : 'unreadable';
    }
    throw new Error(`No record of ${name} can be read.`);
  }

  function read(): T {
    try {
      pull();
    } catch {
      unavailable = true;
    }
    return value;
  }

  return {
    read,
    problem: () => (unavailable ? 'unavailable' : skipped),

    update(change) {
      const next = change(read());
      if (next === value) return;
      try {
        const key = pull();
        // Fields that a later release added to this version are kept.
        const text = JSON.stringify({ version, ...fields, ...next });
        localStorage.setItem(key, text);
        seen = text;
        unavailable = false;
      } catch {
        unavailable = true;
      }
      // Without storage, the value still lasts as long as the page.
      value = next;
      for (const listener of listeners) listener();
    },

    subscribe(listener) {
      listeners.add(listener);
      addEventListener('storage', listener);
      return () => {
        listeners.delete(listener);
        removeEventListener('storage', listener);
      };
    },
  };
}
