import { keysOf, type StorageKeys } from '../saving/keys.js';
import { rulesOf } from './options.js';
import type { OwnedGameOptions } from './types.js';

/**
 * The keys under which a game with these options is saved.
 * @throws `GameError` if the rules, the seed or the board are not allowed.
 */
export function storageKeys(
  options: Pick<OwnedGameOptions, 'rules' | 'seed' | 'board'> & { storageKey: string },
): StorageKeys {
  const { storageKey, seed, board } = options;
  return keysOf({ storageKey, rules: rulesOf(options), board, seed });
}
