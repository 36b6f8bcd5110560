import { deserialize, serialize, type Session } from '@2048/core';
import type { AsyncGameStorage, StorageError } from './storage.js';
import { waitFor, type Task } from './task.js';

/** What storage holds, set against what it should. */
export type Finding =
  /** What was last written or found there. */
  | { readonly kind: 'same' }
  /** Nothing any more. */
  | { readonly kind: 'cleared' }
  /** Not our latest write, but nobody else's either: it was dropped, spoilt or overtaken. */
  | { readonly kind: 'behind' }
  /** A game that somebody else wrote. */
  | { readonly kind: 'other'; readonly session: Session };

/** A game's place in storage. Both methods throw what the storage throws. */
export interface Slots {
  /** Finds the first slot that is free or readable. What cannot be read is never touched. */
  readonly read: () => Task<Finding>;
  /** Sends a game at once to the slot that `read` found, and gives the wait for the answer. */
  readonly write: (session: Session) => Task;
  /** Why the game that was stored is not the one being played. */
  readonly problem: () => StorageError | undefined;
}

/** A write that was never seen to arrive, and so may still turn up. */
interface Stray {
  readonly text: string;
  isAccepted: boolean;
}

const keptStrays = 32;

export function createSlots(keys: readonly string[], storage: () => AsyncGameStorage): Slots {
  let slot: string | undefined;
  /** The text that should be there, and the one that was when we last looked. */
  let expected = '';
  let seen = '';
  /** Whether storage has not been read since it accepted a write. */
  let isUnchecked = false;
  let strays: Stray[] = [];
  const unreadable = new Map<string, { text: string; error: StorageError }>();
  let problem: StorageError | undefined;

  function recognize(key: string, text: string): Finding | StorageError {
    if (text === expected) return { kind: 'same' };
    if (text === seen || strays.some((stray) => stray.text === text)) return { kind: 'behind' };
    if (!text) return { kind: isUnchecked ? 'behind' : 'cleared' };
    const known = unreadable.get(key);
    if (known?.text === text) return known.error;

    const result = deserialize(text);
    if (result.ok) return { kind: 'other', session: result.value };
    const cause = result.error;
    const code = cause.code === 'newer-version' ? cause.code : 'unreadable';
    // A storage that cuts long texts short would otherwise spoil one slot after another.
    if (code === 'unreadable' && isUnchecked && key === slot) return { kind: 'behind' };
    unreadable.set(key, { text, error: { code, cause } });
    return { code, cause };
  }

  function settleOn(key: string, text: string, { kind }: Finding): void {
    if (kind !== 'behind') {
      expected = text;
      strays = strays.filter((stray) => !stray.isAccepted);
    }
    slot = key;
    seen = text;
    isUnchecked = false;
  }

  function* confirm(stray: Stray, reply: unknown): Task {
    yield* waitFor(reply);
    expected = stray.text;
    stray.isAccepted = true;
    isUnchecked = true;
  }

  return {
    *read() {
      let skipped: StorageError | undefined;
      // Always from the first slot, which is where the next visit will look.
      for (const key of keys) {
        const text = String((yield* waitFor(storage().getItem(key))) ?? '').trim();
        const found = recognize(key, text);
        if ('code' in found) {
          skipped = found;
          continue;
        }
        // An old problem is no news to somebody who finds their game in a later slot.
        if (!skipped || !text) problem = skipped;
        settleOn(key, text, found);
        return found;
      }
      slot = undefined;
      throw new Error(`None of ${keys[0]} to ${keys.at(-1)} can be read.`);
    },

    write(session) {
      if (!slot) throw new Error('No slot has been read.');
      const stray = { text: serialize(session), isAccepted: false };
      const reply = storage().setItem(slot, stray.text);
      strays = [...strays, stray].slice(-keptStrays);
      isUnchecked = false;
      return confirm(stray, reply);
    },

    problem: () => problem,
  };
}
