import type { Session, SessionAction } from '@2048/core';
import { changeFrom, opening, type Arrival, type Change } from './change.js';
import { callsAfter, discardBy, type ActionEvent, type GameCallbacks } from './events.js';
import { callAll, callAside, createListeners } from './listeners.js';

/** All that the store knows at one moment. */
export interface Snapshot extends Arrival {
  /** Until this is true, `session` is a placeholder and takes no action. */
  readonly ready: boolean;
  readonly best: number;
  /** The game that `restore` brings back. */
  readonly discarded: Session | null;
}

export interface StoreOptions {
  readonly session: Session;
  readonly ready: boolean;
  /** Whether a host owns the session, so that the result of an action is only an offer. */
  readonly controlled: boolean;
  readonly reduce: (session: Session, action: SessionAction) => Session;
  /** Gives the host's latest callbacks. */
  readonly callbacks: () => GameCallbacks;
}

/** One game outside React, so that every action builds on the last, rendered or not. */
export interface Store {
  readonly getSnapshot: () => Snapshot;

  // What a player does.
  /** Says whether the action changed anything. */
  readonly dispatch: (action: SessionAction) => boolean;
  readonly restore: () => void;
  /** Stops whatever plays by itself. */
  readonly interrupt: () => void;

  // What comes from outside: from storage, or from a host that owns the session.
  readonly open: (session: Session) => void;
  readonly replace: (session: Session) => void;
  /** Makes `shown` what the next action builds on, which drops an offer that was not taken. */
  readonly follow: (shown: Arrival) => void;
  /** Hands the host a game that has lost its place, and offers it to the player unless it shows. */
  readonly discard: (session: Session) => void;
  readonly withdrawRestore: () => void;
  readonly raiseBest: (score: number) => void;

  // Each adds a listener until its result is called.
  readonly onSnapshot: (listener: () => void) => () => void;
  /** After the player changed the session, and before the host hears of it. */
  readonly onPlay: (listener: () => void) => () => void;
  readonly onAction: (listener: (event: ActionEvent) => void) => () => void;
  /** When the session changes by anything but an action, and on `interrupt`. */
  readonly onInterrupt: (listener: () => void) => () => void;
}

/** The score that a session may set as the best. */
function fairScore(session: Session): number {
  return session.assisted ? 0 : session.game.score;
}

export function createStore(options: StoreOptions): Store {
  const { controlled, reduce, callbacks } = options;
  const snapshots = createListeners();
  const plays = createListeners();
  const actions = createListeners<ActionEvent>();
  const interrupts = createListeners();

  /** What the next action builds on. Only under a controlling host can it differ from the snapshot. */
  let latest: Arrival = { session: options.session, change: opening(options.session) };
  let snapshot: Snapshot = {
    ...latest,
    ready: options.ready,
    best: fairScore(options.session),
    discarded: null,
  };

  /** While the host has yet to hear of the player's last step: the calls that must come after. */
  let heldBack: (() => void)[] | undefined;

  function publish(changes: Partial<Snapshot>): void {
    snapshot = { ...snapshot, ...changes };
    snapshots.tell();
  }

  function show(session: Session, change: Change, discarded: Session | null): void {
    latest = { session, change };
    const best = controlled ? snapshot.best : Math.max(snapshot.best, fairScore(session));
    publish({ ready: true, session, change, best, discarded });
  }

  /** A discarded game is on offer until the next game's first move. */
  function discardedAt(after: Session): Session | null {
    const { session, change } = latest;
    // A controlling host may have kept it after all.
    if (snapshot.discarded === session) return null;
    // A fixed start may come with moves of its own.
    const isAtStart = session.length === 0 || change.cause === 'start';
    return isAtStart && after.cursor > session.cursor ? null : snapshot.discarded;
  }

  function raiseBest(best: number): void {
    if (best > snapshot.best) publish({ best });
  }

  /** Saving hears of a step first. The host then hears of the step, and of what saving displaced. */
  function tellOfPlay(hostCalls: readonly (() => void)[]): void {
    const held: (() => void)[] = [];
    heldBack = held;
    callAll([
      plays.tell,
      () => (heldBack = undefined),
      ...hostCalls,
      () => held.forEach(callAside),
    ]);
  }

  function discard(session: Session): void {
    if (session.length === 0) return;
    if (session !== latest.session) publish({ discarded: session });
    const tell = (): void => callbacks().onDiscard?.({ session, reason: 'replaced' });
    if (heldBack) heldBack.push(tell);
    else callAside(tell);
  }

  function dispatch(asked: SessionAction): boolean {
    if (!snapshot.ready) return false;
    const answer = callbacks().beforeAction?.({ action: asked, session: latest.session });
    if (answer === false) return false;
    const action = answer && answer !== true ? answer : asked;

    const before = latest.session;
    const after = reduce(before, action);
    if (after === before) {
      actions.tell({ action, changed: false });
      return false;
    }

    const discarded = discardBy(action, before)?.session ?? discardedAt(after);
    show(after, changeFrom(latest, after, action), discarded);
    tellOfPlay([
      ...callsAfter(action, before, after, callbacks()),
      () => actions.tell({ action, changed: true }),
    ]);
    return true;
  }

  function restore(): void {
    const before = latest.session;
    const session = snapshot.discarded;
    if (!session || session === before) return;
    const displaced = before.length > 0 ? before : null;
    show(session, { cause: 'jump', before: before.game }, displaced);
    const { onSessionChange, onDiscard } = callbacks();
    interrupts.tell();
    tellOfPlay([
      () => onSessionChange?.(session),
      () => displaced && onDiscard?.({ session: displaced, reason: 'replaced' }),
    ]);
  }

  return {
    getSnapshot: () => snapshot,
    dispatch,
    restore,
    interrupt: interrupts.tell,

    open: (session) => show(session, opening(session), null),
    replace(session) {
      show(session, changeFrom(latest, session), discardedAt(session));
      interrupts.tell();
    },
    follow(shown) {
      latest = shown;
      raiseBest(fairScore(shown.session));
    },
    discard,
    withdrawRestore() {
      if (snapshot.discarded) publish({ discarded: null });
    },
    raiseBest,

    onSnapshot: snapshots.add,
    onPlay: plays.add,
    onAction: actions.add,
    onInterrupt: interrupts.add,
  };
}
