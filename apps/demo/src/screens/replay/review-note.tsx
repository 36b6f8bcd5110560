import type { Review } from '@2048/react/solver';
import type { ReactElement } from 'react';
import { useText } from '../../ui/language.js';
import { chancesOf, nextSlip, type Findings } from './findings.js';
import { summaryOf } from './summary.js';
import type { Playback } from './use-playback.js';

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
  const chances = move && chancesOf(move);
  const next = nextSlip(findings, shown.cursor);

  function remark(): string {
    if (!move) return review.judged === false ? t.unjudged : t.step;
    const names = { played: directions[move.played], best: directions[move.best] };
    const isUnjudged = !review.judged && move.verdict === 'good';
    return isUnjudged ? t.differs(names) : t.verdicts[move.verdict](names);
  }

  return (
    <div className="table-note review-note">
      <strong role="status" aria-busy={review.progress < 1 && !review.error}>
        {summaryOf(t, review, findings, won)}
      </strong>
      <p aria-live={playing ? 'off' : 'polite'} data-verdict={move?.verdict}>
        <span>{remark()}</span>
        {/* The eye finds these on the board's arrows. */}
        {chances && <span className="unseen">{t.chances(chances)}</span>}
      </p>
      {review.error && (
        <button type="button" className="button primary" onClick={review.retry}>
          {t.retry}
        </button>
      )}
      {next !== undefined && !review.error && (
        <button
          type="button"
          className="button primary"
          aria-disabled={next === shown.cursor}
          onClick={() => seek(next)}
        >
          {t.next}
        </button>
      )}
    </div>
  );
}
