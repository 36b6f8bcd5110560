import type { Session } from '@2048/core';
import type { Store } from '../store/store.js';
import type { Finding } from './slots.js';
import { weigh, type Standing } from './weigh.js';

/**
 * Keeps account of how the game in hand stands to the stored one, and so of what is to be taken,
 * written or handed to the host. It is told what happens, and touches no storage itself.
 */
export interface Ledger {
  readonly isUnsaved: () => boolean;
  readonly played: () => void;
  readonly found: (finding: Finding) => void;
  /** The game in hand is on its way to storage. */
  readonly sent: () => void;
  readonly refused: () => void;
  /** The player has gone, so a rival is settled now and not by their next action. */
  readonly left: () => void;
  /** The game in hand will not reach storage, and only the host can still keep it. */
  readonly handOver: () => void;
}

/** Somebody else's stored game that was not taken, and what it is to the one in hand. */
interface Rival {
  readonly session: Session;
  readonly verdict: 'keep' | 'conflict';
}

/** `start` gives the game that opens if none is stored. */
export function createLedger(store: Store, start: () => Session): Ledger {
  const inHand = (): Session => store.getSnapshot().session;
  let hasPlayed = false;
  let standing: Standing = 'absent';
  let rival: Rival | undefined;
  let handedOver: Session | undefined;

  function meet(stored: Session): void {
    const { session: hand, ready } = store.getSnapshot();
    // Until it is played, the game that we started with only stands in for a stored one.
    const isStandIn = !ready || (!hasPlayed && hand === start());
    const verdict = isStandIn ? 'take' : weigh(hand, stored, standing);
    if (verdict === 'keep' || verdict === 'conflict') {
      rival = { session: stored, verdict };
      if (standing !== 'unsaved') standing = 'absent';
      return;
    }

    rival = undefined;
    standing = 'stored';
    if (ready) store.replace(stored);
    else store.open(stored);
    if (verdict === 'given-up') store.discard(hand);
  }

  /** What the player has done since may have settled the matter. */
  function meetRivalAgain(): void {
    if (rival && standing === 'unsaved') meet(rival.session);
  }

  function found(finding: Finding): void {
    switch (finding.kind) {
      case 'other':
        return meet(finding.session);
      case 'same':
        if (standing === 'sent') standing = 'stored';
        return meetRivalAgain();
      case 'behind':
        standing = 'unsaved';
        return meetRivalAgain();
      case 'cleared':
        rival = undefined;
        if (standing !== 'unsaved') standing = 'absent';
    }
  }

  /** Whether the game in hand is to be written over `rival` with nobody there to restore that. */
  function outlasts({ session, verdict }: Rival): boolean {
    if (verdict === 'keep') return hasPlayed;
    return standing === 'unsaved' && inHand().length >= session.length;
  }

  function handOver(): void {
    if (inHand() === handedOver) return;
    handedOver = inHand();
    store.discard(handedOver);
  }

  return {
    isUnsaved: () => standing === 'unsaved',
    played() {
      hasPlayed = true;
      standing = 'unsaved';
    },
    found,
    sent() {
      const displaced = rival;
      rival = undefined;
      standing = 'sent';
      if (displaced?.verdict === 'conflict') store.discard(displaced.session);
    },
    refused() {
      standing = 'unsaved';
    },
    left() {
      meetRivalAgain();
      if (!rival) return;
      standing = outlasts(rival) ? 'unsaved' : 'absent';
      if (standing === 'absent') handOver();
    },
    handOver,
  };
}
