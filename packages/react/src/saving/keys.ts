// The keys are part of what users have stored (see docs/saving.md), so they can never change.
import { chainRules, type Board, type Rules, type Seed } from '@2048/core';

/** Where one kind of game is stored. */
export interface Keys {
  /** The places for the game, in the order in which they are tried. */
  readonly slots: readonly string[];
  readonly best: string;
}

interface Kind {
  readonly storageKey: string;
  readonly rules: Rules;
  readonly board: Board | undefined;
  readonly seed: Seed | undefined;
}

const slotCount = 9;

export function keysOf({ storageKey, rules, board, seed }: Kind): Keys {
  // The preset lists the rules in the released order, so no future rule can be overlooked.
  const kind = [...Object.values({ ...chainRules, ...rules }), ...(board?.flat() ?? [])].join();
  const prefix = `${storageKey}:${kind}:`;
  const suffix = seed === undefined ? '' : `:${seed}`;
  return {
    slots: Array.from({ length: slotCount }, (_, index) => `${prefix}game${index + 1}${suffix}`),
    best: `${prefix}best`,
  };
}
