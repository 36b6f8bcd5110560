import { createGame, sessionReducer } from '@2048/core';
import { useGame, type Game, type OwnedGameOptions } from '@2048/react';
import { useEffect, useRef } from 'react';
import { sharesHelp, type GameSource } from '../data/counting.js';
import { noteHelp, useWasHelped } from '../data/helped.js';
import { recordSession, type Change } from '../data/records/store.js';
import { storedSettings } from '../data/settings.js';
import { notesOf } from './sound/notes.js';
import { playNotes } from './sound/speaker.js';

/** Marks a try at a daily game that the solver has seen on another screen, or in another tab. */
function useHelpFromElsewhere(source: GameSource, { ready, session, dispatch }: Game): void {
  const wasHelped = useWasHelped(session.game.seed);
  const isOpen = ready && source.kind !== 'side' && session.game.status === 'playing';
  const isUnmarked = isOpen && !session.assisted && wasHelped;
  useEffect(() => {
    if (isUnmarked) dispatch({ type: 'assist' });
  }, [isUnmarked, dispatch]);
}

/** A game that the visitor plays. Each change goes into its record. */
export function useSiteGame(source: GameSource, options: OwnedGameOptions): Game {
  // What the action under way is changing. A restore is no action, and so has none.
  const change = useRef<Change>({});
  const game = useGame({
    ...options,
    fixedStart: source.kind !== 'own',
    beforeAction({ action, session }) {
      const { type } = action;
      // The seed is the game's id. One that follows from the last game would repeat in another browser.
      if (type === 'restart') return { type, seed: createGame().seed };
      if (type === 'assist' && sharesHelp(source, session)) noteHelp(session.game.seed);
      if (type !== 'retry' && sessionReducer(session, action) !== session) {
        change.current = { before: session, isMove: type === 'move' };
      }
      return undefined;
    },
    onSessionChange(session) {
      recordSession(source, session, change.current);
      change.current = {};
    },
    onDiscard({ session, reason }) {
      if (reason !== 'replaced') recordSession(source, session, { isGivenUp: true });
    },
    onMove({ events, state }) {
      if (storedSettings.read().sound) playNotes(notesOf(events, state.status));
    },
  });
  useHelpFromElsewhere(source, game);
  return game;
}
