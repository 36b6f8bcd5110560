import { useGame, type Game, type MoveEvent, type OwnedGameOptions } from '@2048/react';
import { useEffect } from 'react';
import { counts, sharesHelp, type GameSource } from '../data/counting.js';
import { recordDaily } from '../data/daily.js';
import { forgetHelp, noteHelp, useWasHelped } from '../data/helped.js';
import { storedSettings } from '../data/settings.js';
import { recordGame } from '../data/stats.js';
import { keepGame } from './keep-game.js';
import { notesOf } from './sound/notes.js';
import { playNotes } from './sound/speaker.js';

function afterMove(source: GameSource, { session, events, state }: MoveEvent): void {
  if (source.kind === 'own') recordGame(source.mode, session);
  if (source.kind === 'daily') recordDaily(source.day, session);
  if (storedSettings.read().sound) playNotes(notesOf(events, state.status));
}

/** Marks a game under way whose seed the solver has seen on another screen, or in another tab. */
function useHelpFromElsewhere(source: GameSource, { ready, session, dispatch }: Game): void {
  const wasHelped = useWasHelped(session.game.seed);
  const isOpen = ready && source.kind !== 'side' && session.game.status === 'playing';
  const isUnmarked = isOpen && counts(session) && wasHelped;
  useEffect(() => {
    if (isUnmarked) dispatch({ type: 'assist' });
  }, [isUnmarked, dispatch]);
}

/** A game that the visitor plays: it is counted where its source says, and kept when it ends. */
export function useSiteGame(source: GameSource, options: OwnedGameOptions): Game {
  const game = useGame({
    ...options,
    fixedStart: source.kind !== 'own',
    beforeAction({ action, session }) {
      const { seed } = session.game;
      if (action.type === 'assist' && sharesHelp(source, session)) noteHelp(seed);
      // A new try of a challenge begins unmarked. The daily game has no solver, so its mark stays.
      if (action.type === 'retry' && !sharesHelp(source, session)) forgetHelp(seed);
      return undefined;
    },
    onMove: (event) => afterMove(source, event),
    onWin: ({ session }) => keepGame({ session, source, reason: 'won' }),
    onLose: ({ session }) => keepGame({ session, source, reason: 'lost' }),
    onDiscard: ({ session, reason }) => keepGame({ session, source, reason }),
  });
  useHelpFromElsewhere(source, game);
  return game;
}
