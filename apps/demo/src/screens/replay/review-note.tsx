import type { MoveReview } from '@2048/core/solver';
import type { Review } from '@2048/react/solver';
import type { ReactElement } from 'react';
import type { Locale } from '../../locales/index.js';
import { useText } from '../../ui/language.js';
import { chanceOf, isSlip, nextSlip, percent, type Findings } from './findings.js';
import { summaryOf } from './summary.js';
import type { Playback } from './use-playback.js';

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
  won: boolean;
}

/** The whole game in one line, the verdict on the move on show, and the way to the next mistake. */
export function ReviewNote({ review, findings, playback, won }: ReviewNoteProps): ReactElement {
  const t = useText('review');
  const directions = useText('game');
  const { shown, playing, seek } = playback;
  const move = findings.byPosition.get(shown.cursor);
  const next = nextSlip(findings, shown.cursor);

  function remark(): string {
    if (!move) return review.judged === false ? t.unjudged : t.step;
    if (review.judged || move.verdict !== 'good') return verdictOf(t, directions, move);
    return t.differs({ played: directions[move.played], best: directions[move.best] });
  }

  return (
    <div className="table-note review-note">
      <strong role="status" aria-busy={review.progress < 1 && !review.error}>
        {summaryOf(t, review, findings, won)}
      </strong>
      <p aria-live={playing ? 'off' : 'polite'} data-verdict={move?.verdict}>
        {remark()}
      </p>
      {review.error && (
        <button type="button" className="button primary" onClick={review.retry}>
          {t.retry}
        </button>
      )}
      {next !== undefined && !review.error && (
        <button type="button" className="button primary" onClick={() => seek(next)}>
          {t.next}
        </button>
      )}
    </div>
  );
}
