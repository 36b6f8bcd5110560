'use client';

import { useContext } from 'react';
import type { Game } from '../hooks/types.js';
import { Context } from './context.js';

/** What {@link useGameContext} gives. */
export interface GameContextValue {
  readonly game: Game;
  /** Does what the New game button does: it asks first if a game is under way. */
  readonly requestRestart: () => void;
}

/**
 * The game around a component of your own.
 * @throws outside `<GameRoot>` and `<Game2048>`.
 */
export function useGameContext(): GameContextValue {
  const context = useContext(Context);
  if (!context) throw new Error('useGameContext() must be called inside <GameRoot> or <Game2048>.');
  return { game: context.game, requestRestart: context.requestRestart };
}
