import { keysOf } from '../saving/keys.js';
import { rulesOf } from './options.js';
import type { OwnedGameOptions } from './types.js';

/**
 * The keys under which a game with these options is saved. It is in the first of `games` that is
 * free or readable.
 * @throws `GameError` if the rules, the seed or the board are not allowed.
 */
export function storageKeys(
  options: Pick<OwnedGameOptions, 'rules' | 'seed' | 'board'> & { storageKey: string },
): { readonly games: readonly string[]; readonly best: string } {
  const { storageKey, seed, board } = options;
  const { slots, best } = keysOf({ storageKey, rules: rulesOf(options), board, seed });
  return { games: slots, best };
}
