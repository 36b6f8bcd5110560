import * as v from 'valibot';

/** Begins every key of the site, the saved games too. Visitors' data is under it for good. */
export const keyPrefix = 'g2048-site';

const version = 1;
const slots = 9;

/** A whole number from 0. */
export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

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
  /** Reads such a record from elsewhere, and stores nothing. */
  readonly parse: (text: string) => T | undefined;
}

// An editor may have put a byte order mark in front, which trimming removes.
const recordSchema = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.looseObject({ version: countSchema }),
);

type Reading<T> =
  | { readonly value: T; readonly fields: object }
  | { readonly problem: Exclude<StorageProblem, 'unavailable'> };

function readRecord<T>(text: string, schema: v.GenericSchema<unknown, T>): Reading<T> {
  const record = v.safeParse(recordSchema, text);
  if (!record.success || record.output.version < version) return { problem: 'unreadable' };
  if (record.output.version > version) return { problem: 'newer' };
  const checked = v.safeParse(schema, record.output);
  if (!checked.success) return { problem: 'unreadable' };
  return { value: checked.output, fields: record.output };
}

/** The value in a stored text, if it can be read. */
export function parseStored<T>(text: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  const found = readRecord(text, schema);
  return 'value' in found ? found.value : undefined;
}

/** Every item of the site in `localStorage`, by its key without the prefix. None if that is blocked. */
export function readItems(): Record<string, string> {
  const prefix = `${keyPrefix}:`;
  try {
    return Object.fromEntries(
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix))
        .sort()
        .map((key) => [key.slice(prefix.length), localStorage.getItem(key) ?? '']),
    );
  } catch {
    return {};
  }
}

/** `empty` stands in until something is stored. */
export function openStored<T extends object>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  empty: NoInfer<T>,
): Stored<T> {
  const listeners = new Set<() => void>();
  let value = empty;
  let fields: object = {};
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
      const found = text ? readRecord(text, schema) : { value: empty, fields: {} };
      if ('value' in found) {
        ({ value, fields } = found);
        seen = text;
        return key;
      }
      skipped ??= found.problem;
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
    parse: (text) => parseStored(text, schema),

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
