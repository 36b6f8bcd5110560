import type { Direction } from '@2048/core';
import type { MoveReview } from '@2048/core/solver';
import type { CSSProperties, ReactElement } from 'react';
import { Icon } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import { isFault, toneOf, type Comparison } from './comparison.js';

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

/** At the board's walls: the move that was played from here, and the better one if there was one. */
export function MoveArrows({ move }: { move: Comparison }): ReactElement {
  const t = useText('review');
  const { review, before, other } = move;
  const { rows } = before.rules;
  const style: CSSProperties & Record<string, unknown> = {
    '--rows': rows,
    '--between-rows': `${(100 * Math.floor(rows / 2)) / rows}%`,
  };
  return (
    <div className="move-arrows" style={style} aria-hidden>
      <Arrow direction={review.played} label={t.played} verdict={toneOf(move)} />
      {other && isFault(move) && <Arrow direction={other} label={t.better} verdict="best" />}
    </div>
  );
}
