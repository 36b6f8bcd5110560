import type { Direction } from '@2048/core';
import type { MoveReview } from '@2048/core/solver';
import type { ReactElement } from 'react';
import { Icon } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import { isSlip } from './findings.js';

interface ArrowProps {
  direction: Direction;
  label: string;
  verdict: MoveReview['verdict'];
}

function Arrow({ direction, label, verdict }: ArrowProps): ReactElement {
  return (
    <div className="move-arrow" data-direction={direction} data-verdict={verdict}>
      <Icon name="arrow" />
      <span>{label}</span>
    </div>
  );
}

/** At the board's walls: the move that was played from here, and the better one if it was a slip. */
export function MoveArrows({ review }: { review: MoveReview }): ReactElement {
  const t = useText('review');
  return (
    <div className="move-arrows" aria-hidden>
      <Arrow direction={review.played} label={t.played} verdict={review.verdict} />
      {isSlip(review) && <Arrow direction={review.best} label={t.better} verdict="best" />}
    </div>
  );
}
