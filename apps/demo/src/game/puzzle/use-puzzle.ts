import { canMove, serialize, sessionReducer } from '@2048/core';
import type { Direction, GameState, Session, SessionAction } from '@2048/core';
import { useGame, type Game } from '@2048/react';
import { usePuzzleSolver } from '@2048/react/solver';
import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { readSave } from '../../data/as-played.js';
import { storedSettings } from '../../data/settings.js';
import { openVisit } from '../../data/storage/visit.js';
import { startSolverWorker } from '../solver/start-worker.js';
import { notesOf } from '../sound/notes.js';
import { playNotes } from '../sound/speaker.js';
import { createOpponent, type Outlook } from './opponent.js';

/** How long the solution shows each move's arrow before it plays the move. */
const arrowMs = 1100;

interface Hint {
  readonly state: GameState;
  readonly direction: Direction;
  /** How many moves had to be undone to get back to a sure win. */
  readonly undone: number;
}

export interface PuzzleGame {
  readonly game: Game;
  /** Of the start. There is none until the solver has answered. */
  readonly outlook: Outlook['kind'] | undefined;
  /** For the position on the board. */
  readonly hint: Hint | undefined;
  /** The solution is playing. */
  readonly isShowing: boolean;
  /** The last move was the solution's, and not the player's. */
  readonly wasShown: boolean;
  /** The solver could not be loaded for the last action. */
  readonly hasFailed: boolean;
  readonly askHint: () => void;
  readonly showSolution: () => void;
  readonly stopSolution: () => void;
  /** Back to the start. Unlike a retry, it does not forget help. */
  readonly tryAgain: () => void;
}

/** A level whose new tiles are the worst. It lasts as long as its entry in the tab's history. */
export function usePuzzle(start: Session, onWin?: (session: Session) => void): PuzzleGame {
  const solver = usePuzzleSolver({ worker: startSolverWorker });
  const opponent = useMemo(() => createOpponent(solver), [solver]);
  const [visit] = useState(openVisit);
  const [opening] = useState(() => readSave(visit.note) ?? start);
  const [outlook, setOutlook] = useState<Outlook['kind']>();
  const [lastHint, setHint] = useState<Hint>();
  const [isShowing, setShowing] = useState(false);
  const [wasShown, setShown] = useState(false);
  const [hasFailed, setFailed] = useState(false);

  // A move has to wait for its tile, so every action waits in one queue, and none overtakes another.
  const queue = useRef(Promise.resolve());
  const latest = useRef(opening);
  const released = useRef<SessionAction>(undefined);

  const game = useGame({
    defaultSession: opening,
    fixedStart: true,
    beforeAction({ action }) {
      if (action === released.current) return action;
      // A puzzle ends at its goal.
      if (action.type !== 'continue') act(() => play(action));
      return false;
    },
    onSessionChange(session) {
      latest.current = session;
      visit.remember(serialize(session));
      if (session.game.status === 'won') onWin?.(session);
    },
    onMove({ events, state }) {
      if (storedSettings.read().sound) playNotes(notesOf(events, state.status));
    },
  });

  function enqueue(job: () => Promise<void>): void {
    queue.current = queue.current.then(job).then(
      () => setFailed(false),
      () => setFailed(true),
    );
  }

  /** Whatever the player does takes the board back from the solution. */
  function act(job: () => Promise<void>): void {
    setShowing(false);
    enqueue(job);
  }

  async function play(action: SessionAction, { isShown = false } = {}): Promise<void> {
    const state = latest.current.game;
    if (action.type === 'move' && state.status === 'playing' && canMove(state, action.direction)) {
      setShown(isShown);
      action = { ...action, newTile: await opponent.worstTile(state, action.direction) };
    }
    released.current = action;
    game.dispatch(action);
  }

  /** Shows the winning move, in the last position that has one. */
  async function advise(): Promise<void> {
    const session = latest.current;
    if (session.game.status === 'won') return;
    for (let move = session.cursor; move >= 0; move--) {
      const found = await opponent.outlook(sessionReducer(session, { type: 'seek', move }).game);
      if (found.kind !== 'sure') continue;
      await play({ type: 'seek', move });
      await play({ type: 'assist' });
      const undone = session.cursor - move;
      return setHint({ state: latest.current.game, direction: found.direction, undone });
    }
  }

  // This also starts the worker, ahead of the first move.
  useEffect(() => {
    opponent.outlook(start.game).then(
      ({ kind }) => setOutlook(kind),
      () => setFailed(true),
    );
  }, [opponent, start]);

  const hint = lastHint?.state === game.state ? lastHint : undefined;
  const follow = useEffectEvent(({ state, direction }: Hint) =>
    enqueue(async () => {
      if (latest.current.game !== state) return;
      await play({ type: 'move', direction }, { isShown: true });
      await advise();
    }),
  );
  useEffect(() => {
    if (!isShowing || !hint) return undefined;
    const timer = setTimeout(() => follow(hint), arrowMs);
    return () => clearTimeout(timer);
  }, [isShowing, hint]);

  const rewind = (): Promise<void> => play({ type: 'seek', move: 0 });
  return {
    game,
    outlook,
    hint,
    isShowing: isShowing && game.state.status !== 'won',
    wasShown,
    hasFailed,
    askHint: () => act(advise),
    showSolution() {
      setShowing(true);
      enqueue(() => rewind().then(advise));
    },
    stopSolution: () => setShowing(false),
    tryAgain() {
      setHint(undefined);
      act(rewind);
    },
  };
}
