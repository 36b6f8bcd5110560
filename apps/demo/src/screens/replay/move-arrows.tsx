import type { Direction } from '@2048/core';
import type { MoveReview } from '@2048/core/solver';
import type { ReactElement } from 'react';
import { Icon } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import { chancesOf, isSlip } from './findings.js';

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
export function MoveArrows({ review, rows }: { review: MoveReview; rows: number }): ReactElement {
  const t = useText('review');
  const chances = chancesOf(review);
  const played = chances ? `${t.played} ${chances.played}` : t.played;
  const better = chances ? `${t.better} ${chances.best}` : t.better;
  // The arrows at the sides lie between two rows, where they hide no number.
  const gridTemplateRows = `${Math.floor(rows / 2)}fr 0 ${Math.ceil(rows / 2)}fr`;
  return (
    <div className="move-arrows" style={{ gridTemplateRows }} aria-hidden>
      <Arrow direction={review.played} label={played} verdict={review.verdict} />
      {isSlip(review) && <Arrow direction={review.best} label={better} verdict="best" />}
    </div>
  );
}
