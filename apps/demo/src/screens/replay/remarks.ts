import type { Direction } from '@2048/core';
import type { Locale } from '../../locales/index.js';
import { isFault, type Comparison } from './comparison.js';
import { gamesLostBy } from './cost.js';
import { chanceOf, isSlip, percent } from './findings.js';

type Phrases = Locale['review'];
type Names = Readonly<Record<Direction, string>>;

function namesOf({ review, other }: Comparison, names: Names): { played: string; best: string } {
  return { played: names[review.played], best: names[other ?? review.played] };
}

/** The verdict on a move, with its size if it was a slip. */
export function remarkOn(t: Phrases, names: Names, move: Comparison, judged: boolean): string {
  const { review, wins, reason } = move;
  const { verdict } = review;
  const moves = namesOf(move, names);
  if (wins) return t.won(moves);
  // Only exact chances can size a missed win.
  if (reason?.kind === 'win' && !(review.exact && isSlip(review))) return t.missedWin(moves);
  if (verdict === 'forced') return t.forced(moves);
  if (verdict === 'best') return judged ? t.best(moves) : t.agrees(moves);
  if (verdict === 'good') return judged ? t.good(moves) : t.differs(moves);

  const slip = { ...moves, verdict: t.slips[verdict] };
  const [left, offered] = [chanceOf(review, review.played), chanceOf(review)];
  return left === undefined || offered === undefined
    ? t.gamesLost(slip, gamesLostBy(review))
    : t.chanceLost(slip, percent(left), percent(offered));
}

/** Why the other move is better, or that the position does not show it. */
export function explanationOf(t: Phrases, names: Names, move: Comparison): string {
  const { reason } = move;
  const moves = namesOf(move, names);
  switch (reason?.kind) {
    case 'win':
      return t.reasons.win(moves);
    case 'end': {
      const { turns, playedRisk, otherRisk } = reason;
      const risks = {
        played: playedRisk < 1 - 1e-9 ? percent(playedRisk) : undefined,
        best: otherRisk > 0 ? percent(otherRisk) : undefined,
      };
      return t.reasons.end(moves, turns, risks);
    }
    case 'corner':
    case 'wall':
    case 'merge':
      return t.reasons[reason.kind](moves, reason.tile);
    case 'room':
      return t.reasons.room(moves, reason.playedCells, reason.otherCells);
    case undefined:
      return isFault(move) ? t.reasons.none : t.reasons.noFault;
  }
}
