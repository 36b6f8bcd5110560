'use client';

import type { Direction } from '@2048/core';
import { forwardRef, type CSSProperties } from 'react';
import { Icon } from '../parts/button.js';
import { partProps, useRoot, type PartProps } from '../parts/context.js';

/** The props of {@link GameHint}. */
export interface GameHintProps extends PartProps {
  /** The move to show, such as `solver.hint`; with `null`, nothing shows. */
  direction: Direction | null;
}

// The styles are inline, so that the stylesheet holds nothing of the solver.
const overBoard: CSSProperties = {
  position: 'absolute',
  inset: 0,
  gridArea: 'var(--g2048-_row, 2) / 1 / span 1 / span 1',
  pointerEvents: 'none',
};

const badge: CSSProperties = {
  position: 'absolute',
  display: 'grid',
  placeItems: 'center',
  width: '2em',
  height: '2em',
  borderRadius: '50%',
  border: '3px solid',
  fontSize: '1.5em',
  background: 'var(--g2048-accent, light-dark(var(--g2048-_accent)))',
  color: 'var(--g2048-accent-text, light-dark(var(--g2048-_paper)))',
  boxShadow: '0 2px 10px #0006',
};

const middle = 'calc(50% - 1em)';
const atWall: Record<Direction, CSSProperties> = {
  up: { top: '-0.25em', left: middle },
  right: { right: '-0.25em', top: middle, rotate: '90deg' },
  down: { bottom: '-0.25em', left: middle, rotate: '180deg' },
  left: { left: '-0.25em', top: middle, rotate: '270deg' },
};

/** Shows a hint as an arrow at the board's wall, and announces it. */
export const GameHint = /* @__PURE__ */ forwardRef<HTMLDivElement, GameHintProps>(function GameHint(
  { direction, children, ...props },
  ref,
) {
  const { say } = useRoot('GameHint').wording;
  // The element stays while there is no hint: a live region must exist before its text does.
  return (
    <div
      role="status"
      {...partProps('hint', props)}
      ref={ref}
      style={{ ...overBoard, ...props.style }}
      data-direction={direction ?? undefined}
    >
      {direction && (
        <>
          <div style={{ ...badge, ...atWall[direction] }}>
            <Icon path="m5 11 7-7 7 7m-7-7v16" />
          </div>
          <div className="g2048-hidden">{say('hint', { direction: say(direction) })}</div>
        </>
      )}
      {children}
    </div>
  );
});
