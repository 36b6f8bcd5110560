import type { Review } from '@2048/react/solver';
import type { Locale } from '../../locales/index.js';
import type { Findings } from './findings.js';

/** Fewer moves than this say nothing of a player. */
const fewMoves = 20;
/** Moves at random agree with the solver about a third of the time. */
const goodAgreement = 0.5;

/** A game can drift to a loss with no one move to blame, so praise takes more than no mistakes. */
function isWellPlayed({ slips, agreement, exact }: Findings, won: boolean): boolean {
  if (won) return slips.every(({ verdict }) => verdict !== 'blunder');
  return slips.length === 0 && (exact || agreement >= goodAgreement);
}

/** A whole review in one line. */
export function summaryOf(
  t: Locale['review'],
  review: Omit<Review, 'retry'>,
  findings: Findings,
  won: boolean,
): string {
  const { moves, progress, error, judged } = review;
  const { slips, agreement } = findings;
  if (error) return t.failed;
  if (progress < 1) return t.working(Math.floor(progress * 100));
  if (!moves.length) return t.noMoves;
  if (!judged) return t.agreement(Math.round(agreement * 100));

  const blunders = slips.filter(({ verdict }) => verdict === 'blunder').length;
  const tally = { blunders, mistakes: slips.length - blunders, moves: moves.length };
  const isPraised = moves.length >= fewMoves && isWellPlayed(findings, won);
  return isPraised ? t.praise(tally) : t.summary(tally);
}
