import { deserialize, type Result, type Session } from '@2048/core';
import type { StorageError } from '../store/events.js';
import type { Task } from './task.js';

/** The place where the game is, or is to be written. */
export interface Slot {
  readonly key: string;
  readonly text: string;
  readonly session: Session | undefined;
  /** Why the slot before it was passed over. */
  readonly skipped: StorageError | undefined;
}

/** A game's places in storage, and what this page has written there. */
export interface Slots {
  /** Finds the first slot that is free or readable. */
  readonly find: () => Task<Slot>;
  /** The games that were written and may yet turn up, by their texts. */
  readonly written: Map<string, Session>;
}

export function createSlots(keys: readonly string[], read: (key: string) => Task<string[]>): Slots {
  const written = new Map<string, Session>();
  /** Reading a save replays it, so the last result for each key is kept. */
  const cache = new Map<string, { text: string; result: Result<Session> }>();
  let current: string | undefined;

  function parse(key: string, text: string): Result<Session> {
    const own = written.get(text);
    const cached = cache.get(key);
    if (!own && cached?.text === text) return cached.result;
    const result: Result<Session> = own
      ? { ok: true, value: own }
      : deserialize(text, { maxLength: Infinity });
    cache.set(key, { text, result });
    return result;
  }

  function* find(): Task<Slot> {
    let skipped: StorageError | undefined;
    for (const key of keys) {
      const [text = ''] = yield* read(key);
      const result = text ? parse(key, text) : undefined;
      if (result?.ok === false) {
        const cause = result.error;
        const code = cause.code === 'newer-version' ? cause.code : 'unreadable';
        // A storage that cuts our long texts short would otherwise spoil one slot after another.
        const isOurs = code === 'unreadable' && key === current && written.size > 0;
        if (!isOurs) {
          skipped = { code, cause };
          continue;
        }
      }
      current = key;
      return { key, text, session: result?.ok ? result.value : undefined, skipped };
    }
    throw new Error(`None of ${keys[0]} to ${keys.at(-1)} can be read.`);
  }

  return { find, written };
}
