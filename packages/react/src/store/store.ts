import type { Session, SessionAction } from '@2048/core';
import { firstOnOffer, givenUp, isDisplaced, isOnOffer, trim, type Backup } from './backups.js';
import { changeFrom, opening, type Arrival } from './change.js';
import { callsAfter, discardBy } from './events.js';
import type { ActionEvent, GameCallbacks, StorageErrorCode } from './events.js';
import { callAside, createCallQueue, createListeners } from './listeners.js';

/** All that the store knows at one moment. */
export interface Snapshot extends Arrival {
  /** Until this is true, `session` is a placeholder and takes no action. */
  readonly ready: boolean;
  readonly best: number;
  /** Newest first. */
  readonly backups: readonly Backup[];
  readonly storageError: StorageErrorCode | null;
  readonly loadFailed: boolean;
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
  readonly onSnapshot: (listener: () => void) => () => void;
  readonly onAction: (listener: (event: ActionEvent) => void) => () => void;

  // What a player does.
  /** Gives what came of it, unless it was refused. */
  readonly dispatch: (action: SessionAction) => ActionEvent | undefined;
  readonly restore: () => void;
  readonly dismissBackup: () => void;

  // What comes from outside: from storage, or from a host that owns the session.
  /** Shows the first session, or one that takes its place. */
  readonly replace: (session: Session) => void;
  /** Builds on what a controlling host shows. `isHostsOwn` if the store never offered it. */
  readonly follow: (shown: Arrival, isHostsOwn: boolean) => void;
  readonly update: (changes: Partial<Omit<Snapshot, keyof Arrival | 'ready'>>) => void;
  /** Tells the host of a game that has lost its place. */
  readonly discard: (session: Session) => void;
}

/** The score that a session may set as the best. */
export function fairScore(session: Session): number {
  return session.assisted ? 0 : session.game.score;
}

export function createStore(options: StoreOptions): Store {
  const { session: first, ready, controlled, reduce, callbacks } = options;
  const snapshots = createListeners();
  const actions = createListeners<ActionEvent>();
  const call = createCallQueue();

  /** What the next action builds on. Only under a controlling host can it differ from the snapshot. */
  let latest: Arrival = { session: first, change: opening(first) };
  let snapshot: Snapshot = {
    ...latest,
    ready,
    best: fairScore(first),
    backups: [],
    storageError: null,
    loadFailed: false,
  };

  let isOpen = false;

  function publish(changes: Partial<Snapshot>, ...calls: (() => void)[]): void {
    snapshot = { ...snapshot, ...changes };
    call(...snapshots.calls(), ...calls);
  }

  function show(arrival: Arrival, backups: readonly Backup[], ...calls: (() => void)[]): void {
    latest = arrival;
    const best = controlled ? snapshot.best : Math.max(snapshot.best, fairScore(arrival.session));
    publish({ ...arrival, ready: true, best, backups }, ...calls);
  }

  /** The backups once the player has reached `session`, having left the game in `added`. */
  function backupsAt(session: Session, added: Backup | undefined): Backup[] {
    const backups = added ? trim([added, ...snapshot.backups]) : snapshot.backups;
    return backups.filter((backup) => isDisplaced(backup) || isOnOffer(backup, session));
  }

  const tellOfReplace = (session: Session): (() => void)[] =>
    actions.calls({ action: { type: 'replace' }, changed: true, session });

  const tellOfDiscard = (session: Session) => (): void => {
    if (session.length > 0) callbacks().onDiscard?.({ session, reason: 'replaced' });
  };

  function dispatch(asked: SessionAction): ActionEvent | undefined {
    if (!snapshot.ready) return undefined;
    const answer = callbacks().beforeAction?.({ action: asked, session: latest.session });
    if (answer === false) return undefined;
    const action = answer && answer !== true ? answer : asked;

    const before = latest.session;
    const session = reduce(before, action);
    const event = { action, changed: session !== before, session };
    if (!event.changed) {
      call(...actions.calls(event));
      return event;
    }
    show(
      { session, change: changeFrom(latest, session, action) },
      backupsAt(session, discardBy(action, before) && givenUp(before, session)),
      ...callsAfter(action, before, session, callbacks()),
      ...actions.calls(event),
    );
    return event;
  }

  function restore(): void {
    const before = latest.session;
    const backup = firstOnOffer(snapshot.backups, before);
    if (!backup) return;
    const { session } = backup;
    const left = isDisplaced(backup) ? { session: before } : givenUp(before, session);
    const backups = backupsAt(session, left);
    show(
      { session, change: { cause: 'jump', before: before.game } },
      backups.map((each) => (each === backup ? { ...each, isRestored: true } : each)),
      () => callbacks().onSessionChange?.(session),
      tellOfDiscard(before),
      ...tellOfReplace(session),
    );
  }

  return {
    getSnapshot: () => snapshot,
    onSnapshot: snapshots.add,
    onAction: actions.add,
    dispatch,
    restore,
    dismissBackup() {
      const dismissed = firstOnOffer(snapshot.backups, latest.session);
      publish({ backups: snapshot.backups.filter((backup) => backup !== dismissed) });
    },

    replace(session) {
      const change = isOpen ? changeFrom(latest, session) : opening(session);
      isOpen = true;
      callAside(() => show({ session, change }, snapshot.backups, ...tellOfReplace(session)));
    },
    follow(shown, isHostsOwn) {
      latest = shown;
      const best = fairScore(shown.session);
      if (best > snapshot.best) publish({ best });
      if (isHostsOwn) publish({ backups: [] }, ...tellOfReplace(shown.session));
    },
    update: publish,
    discard: (session) => callAside(() => call(tellOfDiscard(session))),
  };
}
