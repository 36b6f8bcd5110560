import { deserialize, serialize, type Rules, type Session } from '@2048/core';
import type { GameStorage, OwnedGameOptions, StorageError } from '../hooks/types.js';

/** One game's place in storage. Every method throws what the storage throws. */
export interface Save {
  /** The stored game, if it has changed since this tab last read or wrote it. */
  pull(storage: GameStorage): Session | undefined;
  /** Call `pull` first, which finds the place that may be written. */
  push(storage: GameStorage, session: Session): void;
  /** Raises the stored best score to `best`, and gives the higher of the two. */
  raiseBest(storage: GameStorage, best: number): number;
  /** Why the game that was stored is not the one being played. */
  problem?: StorageError | undefined;
}

const lastSlot = 9;

/** The keys are part of what users have stored (see docs/saves.md), so they can never change. */
export function openSave({ storageKey, seed, board }: OwnedGameOptions, rules: Rules): Save {
  const { rows, columns, merge, mergeScore, target, fourChance } = rules;
  const kind = [rows, columns, merge, mergeScore, target, fourChance, ...(board ?? [])].join();
  const prefix = `${storageKey}:${kind}:`;
  let slot = 1;
  let seen: string | undefined;
  const gameKey = (): string => `${prefix}game${slot}${seed === undefined ? '' : `:${seed}`}`;

  const save: Save = {
    pull(storage) {
      let skipped: StorageError | undefined;
      // What cannot be read stays where it is, and the game moves on to the next slot.
      for (; slot <= lastSlot; slot++) {
        const text = storage.getItem(gameKey());
        if (!text || text === seen) {
          save.problem ??= skipped;
          return undefined;
        }
        const result = deserialize(text);
        if (result.ok) {
          seen = text;
          return result.value;
        }
        const { error } = result;
        skipped = {
          code: error.code === 'newer-version' ? error.code : 'unreadable',
          cause: error,
        };
      }
      throw new Error(`No save under ${prefix} can be read.`);
    },

    push(storage, session) {
      const text = serialize(session);
      storage.setItem(gameKey(), text);
      seen = text;
    },

    raiseBest(storage, best) {
      const stored = Number(storage.getItem(`${prefix}best`));
      if (stored >= best && stored < Infinity) return stored;
      if (best) storage.setItem(`${prefix}best`, `${best}`);
      return best;
    },
  };
  return save;
}
