import type { Session } from '@2048/core';
import { useGame, type Game, type UseGameOptions } from '@2048/react';
import type { GameSource } from '../data/counting.js';
import { recordDaily } from '../data/daily.js';
import { recordGame } from '../data/stats.js';
import { keepGame } from './keep-game.js';

function recordMove(source: GameSource, session: Session): void {
  if (source.kind === 'own') recordGame(source.mode, session);
  if (source.kind === 'daily') recordDaily(source.day, session);
}

/** A game that the visitor plays: it is counted where its source says, and kept when it ends. */
export function useSiteGame(source: GameSource, options: UseGameOptions): Game {
  return useGame({
    ...options,
    onMove: ({ session }) => recordMove(source, session),
    onWin: ({ session }) => keepGame({ session, source, reason: 'won' }),
    onLose: ({ session }) => keepGame({ session, source, reason: 'lost' }),
  });
}
