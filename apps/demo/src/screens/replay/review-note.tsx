import type { MoveReview } from '@2048/core/solver';
import type { Review } from '@2048/react/solver';
import type { ReactElement } from 'react';
import { grouped } from '../../locales/index.js';
import { useText } from '../../ui/language.js';
import { isFault, toneOf, type Comparison } from './comparison.js';
import { nextSlip, type Findings } from './findings.js';
import { remarkOn } from './remarks.js';
import { summaryOf } from './summary.js';
import type { Playback } from './use-playback.js';

interface ReviewNoteProps {
  review: Review;
  findings: Findings;
  playback: Playback;
  /** The move that was played from the position on show. */
  move: Comparison | undefined;
  turningPoint: MoveReview | undefined;
  won: boolean;
  isExplaining: boolean;
  onExplain: (position: number) => void;
  onHide: () => void;
}

/** The ways to the slips, the turning point first. It is known only once the review is whole. */
function Slips(props: ReviewNoteProps): ReactElement | null {
  const { findings, playback, turningPoint, won, onExplain } = props;
  const t = useText('review');
  const { cursor } = playback.shown;
  const next = nextSlip(findings, cursor);
  if (next === undefined) return null;
  return (
    <div className="review-slips">
      {turningPoint && (
        <button
          type="button"
          className="turning-point"
          data-verdict={turningPoint.verdict}
          onClick={() => onExplain(turningPoint.move - 1)}
        >
          {(won ? t.costliest : t.turningPoint)(grouped(turningPoint.move))}
        </button>
      )}
      <button
        type="button"
        className="button primary"
        aria-disabled={next === cursor}
        onClick={() => onExplain(next)}
      >
        {t.next}
      </button>
    </div>
  );
}

/** The verdict on the move on show, and the way to its explanation. */
function Verdict(props: ReviewNoteProps): ReactElement {
  const { review, playback, move, isExplaining, onExplain, onHide } = props;
  const t = useText('review');
  const names = useText('game');
  const { shown, playing } = playback;
  const judged = review.judged !== false;
  const offer = move && isFault(move) ? t.why : t.compare;
  const withoutMove = judged ? t.step : t.unjudged;
  return (
    <div className="review-verdict">
      <p aria-live={playing ? 'off' : 'polite'} data-verdict={move && toneOf(move)}>
        {move ? remarkOn(t, names, move, judged) : withoutMove}
      </p>
      {move?.other && !playing && (
        <button
          type="button"
          className="button"
          onClick={() => (isExplaining ? onHide() : onExplain(shown.cursor))}
        >
          {isExplaining ? t.hide : offer}
        </button>
      )}
    </div>
  );
}

export function ReviewNote(props: ReviewNoteProps): ReactElement {
  const { review, findings, won } = props;
  const t = useText('review');
  return (
    <div className="table-note review-note">
      <Slips {...props} />
      <strong role="status" aria-busy={review.progress < 1 && !review.error}>
        {summaryOf(t, review, findings, won)}
      </strong>
      {review.error ? (
        <button type="button" className="button primary" onClick={review.retry}>
          {t.retry}
        </button>
      ) : (
        <Verdict {...props} />
      )}
    </div>
  );
}
