import type { MoveReview } from '@2048/core/solver';
import type { Review } from '@2048/react/solver';
import type { ReactElement } from 'react';
import { grouped, type Locale } from '../../locales/index.js';
import { useText } from '../../ui/language.js';
import { chanceOf, isSlip, nextSlip, percent, type Findings } from './findings.js';
import type { Playback } from './use-playback.js';

/** Fewer moves than this say nothing of a player. */
const fewMoves = 20;

function summaryOf(t: Locale['review'], review: Review, { slips }: Findings): string {
  const { moves, progress, error, judged } = review;
  if (error) return t.failed;
  if (progress < 1) return t.working(Math.floor(progress * 100));
  if (!judged) return t.unjudged;
  if (!slips.length) return moves.length < fewMoves ? t.cleanSoFar : t.clean(grouped(moves.length));
  const blunders = slips.filter(({ verdict }) => verdict === 'blunder').length;
  return t.summary({ blunders, mistakes: slips.length - blunders, moves: grouped(moves.length) });
}

function verdictOf(t: Locale['review'], directions: Locale['game'], review: MoveReview): string {
  const nameOf = (direction: MoveReview['played']): string => {
    const chance = chanceOf(review, direction);
    const showsChance = isSlip(review) && chance !== undefined;
    return showsChance
      ? t.withChance(directions[direction], percent(chance))
      : directions[direction];
  };
  return t.verdicts[review.verdict]({ played: nameOf(review.played), best: nameOf(review.best) });
}

interface ReviewNoteProps {
  review: Review;
  findings: Findings;
  playback: Playback;
}

/** The whole game in one line, the verdict on the move on show, and the way to the next mistake. */
export function ReviewNote({ review, findings, playback }: ReviewNoteProps): ReactElement {
  const t = useText('review');
  const directions = useText('game');
  const { shown, playing, seek } = playback;
  const move = findings.byPosition.get(shown.cursor);
  const next = nextSlip(findings, shown.cursor);
  return (
    <div className="table-note review-note">
      <p>
        <strong role="status" aria-busy={review.progress < 1 && !review.error}>
          {summaryOf(t, review, findings)}
        </strong>
        <span aria-live={playing ? 'off' : 'polite'} data-verdict={move?.verdict}>
          {move ? verdictOf(t, directions, move) : t.step}
        </span>
      </p>
      {review.error && (
        <button type="button" className="button primary" onClick={review.retry}>
          {t.retry}
        </button>
      )}
      {next !== undefined && (
        <button type="button" className="button primary" onClick={() => seek(next)}>
          {t.next}
        </button>
      )}
    </div>
  );
}
