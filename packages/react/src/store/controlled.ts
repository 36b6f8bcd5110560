import type { Session } from '@2048/core';
import { changeFrom, type Arrival, type Change } from './change.js';
import type { Store } from './store.js';

/** Ties a store to the session of a host that owns it. */
export interface Control {
  /** How the host's `session` came about. It changes nothing, so a render may ask. */
  readonly changeTo: (session: Session) => Change;
  /** Takes the session that is now on show. */
  readonly follow: (session: Session) => void;
}

/** A host may keep a copy of the session that it was offered, so identity would not do. */
function isSamePlace(one: Session, other: Session): boolean {
  return (
    one.game.seed === other.game.seed && one.cursor === other.cursor && one.length === other.length
  );
}

export function createControl(store: Store): Control {
  let shown: Arrival = store.getSnapshot();

  function changeTo(session: Session): Change {
    const offer = store.getSnapshot();
    const takesOffer = session === offer.session && offer.change.before === shown.session.game;
    return takesOffer ? offer.change : changeFrom(shown, session);
  }

  return {
    changeTo,
    follow(session) {
      const offered = store.getSnapshot().session;
      const isHostsOwn = !isSamePlace(session, shown.session) && !isSamePlace(session, offered);
      shown = { session, change: changeTo(session) };
      store.follow(shown, isHostsOwn);
    },
  };
}
