// The keys are part of what users have stored (see docs/contributing/saving.md), so they can never change.
import type { Board, Rules, Seed } from '@2048/core';

/** Where one kind of game is stored. */
export interface StorageKeys {
  /** The game is in the first of these that is free or readable. */
  readonly games: readonly string[];
  readonly backups: string;
  /** For the moves of a page that closes before it can read a server. */
  readonly unsaved: string;
  readonly best: string;
}

interface Kind {
  readonly storageKey: string;
  /** As a state holds them, where each level has one spelling. */
  readonly rules: Rules;
  readonly board: Board | undefined;
  readonly seed: Seed | undefined;
}

const slotCount = 9;

function describeKind(rules: Rules, board: Board = []): string {
  const { rows, columns, merge, mergeScore, target, fourChance, obstacles, newTiles, ...rest } =
    rules;
  const level = Object.entries({
    obstacles: obstacles?.map(({ row, column }) => row * columns + column).join('_'),
    newTiles: newTiles && Object.entries(newTiles).flat().join('_'),
    ...rest,
  }).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
  return [rows, columns, merge, mergeScore, target, fourChance, ...board.flat(), ...level].join();
}

export function keysOf({ storageKey, rules, board, seed }: Kind): StorageKeys {
  const prefix = `${storageKey}:${describeKind(rules, board)}:`;
  const suffix = seed === undefined ? '' : `:${seed}`;
  return {
    games: Array.from({ length: slotCount }, (_, index) => `${prefix}game${index + 1}${suffix}`),
    backups: `${prefix}backups${suffix}`,
    unsaved: `${prefix}unsaved${suffix}`,
    best: `${prefix}best`,
  };
}
