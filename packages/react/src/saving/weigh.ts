// Decides between the game in hand and one that somebody else has stored.
import { sessionReducer, stepsOf, toBoard, type Session } from '@2048/core';

/**
 * - `take`: the stored game replaces the one in hand, and no move is lost.
 * - `given-up`: it does so because the player gave the one in hand up, in another tab.
 * - `keep`: the game in hand holds all that the stored one does.
 * - `conflict`: the game in hand goes on, and saving it displaces the stored one.
 */
export type Verdict = 'take' | 'given-up' | 'keep' | 'conflict';

/**
 * How the game in hand stands to storage.
 * - `unsaved`: it has changed since it was last written, or that write was lost.
 * - `sent`: it was written, and has not been read back yet.
 * - `stored`: storage held it until now, so that another writer could know it.
 * - `absent`: storage holds another game or none, and the player has not acted since.
 */
export type Standing = 'unsaved' | 'sent' | 'stored' | 'absent';

function describeStart(session: Session): string {
  const { game } = sessionReducer(session, { type: 'seek', move: 0 });
  return JSON.stringify([game.rules, game.seed, game.score, toBoard(game)]);
}

/** How many steps two games from one start have in common. */
function countCommonSteps(one: Session, other: Session): number {
  const others = stepsOf(other)[Symbol.iterator]();
  let count = 0;
  for (const { action } of stepsOf(one)) {
    const next = others.next();
    if (next.done || JSON.stringify(next.value.action) !== JSON.stringify(action)) break;
    count += 1;
  }
  return count;
}

function weighUnrelated(hand: Session, stored: Session, wasKnown: boolean): Verdict {
  // New game derives its seed from the game that it ends, which a stranger's fresh game does not.
  const nextSeed = sessionReducer(hand, { type: 'restart' }).game.seed;
  return wasKnown && stored.game.seed === nextSeed ? 'given-up' : 'conflict';
}

export function weigh(hand: Session, stored: Session, standing: Standing): Verdict {
  if (hand.length === 0) return 'take';
  const wasKnown = standing === 'stored';
  if (describeStart(hand) !== describeStart(stored)) return weighUnrelated(hand, stored, wasKnown);

  const common = countCommonSteps(hand, stored);
  if (common === hand.length) {
    // The same steps: an unsaved undo, or mark of help, is all that could be lost.
    return standing === 'unsaved' && common === stored.length ? 'keep' : 'take';
  }

  if (wasKnown) {
    // A move after an undo drops what could be redone, in any tab.
    const playedOn = common >= hand.cursor && stored.length > hand.cursor;
    if (playedOn && stored.undos >= hand.undos) return 'take';
    const wasRetried = stored.length === 0;
    if (wasRetried || stored.undos > hand.undos) return 'given-up';
  }
  return common === stored.length && common > 0 ? 'keep' : 'conflict';
}
