import { createGame, GameError, sessionReducer, type Rules } from '@2048/core';
import type { OwnedGameOptions, UseGameOptions } from './types.js';

type OptionName = keyof OwnedGameOptions;

const optionNames: Record<OptionName, true> = {
  rules: true,
  seed: true,
  board: true,
  defaultSession: true,
  fixedStart: true,
  storageKey: true,
  storage: true,
  watchStorage: true,
  session: true,
  best: true,
  beforeAction: true,
  onMove: true,
  onWin: true,
  onLose: true,
  onSessionChange: true,
  onDiscard: true,
  onStorageError: true,
};

/** The props that are no options of `useGame`, and so belong to the view. */
export function withoutOptions<Props extends object>(props: Props): Omit<Props, OptionName> {
  const others = Object.entries(props).filter(([name]) => !Object.hasOwn(optionNames, name));
  return Object.fromEntries(others) as Omit<Props, OptionName>;
}

/** @throws `GameError` if the options are not allowed. */
export function rulesOf(options: UseGameOptions): Rules {
  const { session, defaultSession, rules, seed = 0, board } = options;
  if (session) return session.game.rules;
  if (!defaultSession) return createGame({ rules, board, seed }).rules;

  const extra = (['rules', 'seed', 'board'] as const).find((name) => options[name] !== undefined);
  if (extra) {
    const message = `${extra} must be left out with defaultSession, which brings its own.`;
    throw new GameError('invalid-option', message);
  }
  // The reducer says what is wrong with anything that is no session.
  return sessionReducer(defaultSession, { type: 'assist' }).game.rules;
}

/** Equal for options that mean the same game, however they are spelled. */
export function identify(options: UseGameOptions): string {
  const { session, seed, board, storageKey } = options;
  return JSON.stringify({
    isControlled: !!session,
    // A `defaultSession` is read only as a game opens.
    rules: rulesOf({ ...options, defaultSession: undefined }),
    // 42 and '42' are one seed.
    seed: seed?.toString(),
    board,
    storageKey,
  });
}
