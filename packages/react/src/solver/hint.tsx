'use client';

import type { Direction } from '@2048/core';
import { forwardRef, useRef } from 'react';
import { useRoot } from '../parts/context.js';
import { Icon } from '../parts/icon.js';
import { partProps, type PartProps } from '../parts/props.js';
import { useMergedRefs } from '../parts/use-merged-refs.js';
import { useOverBoard } from '../parts/use-over-board.js';

/** The props of {@link GameHint}. */
export interface GameHintProps extends PartProps {
  /** The move to show, such as `solver.hint`; with `null`, nothing shows. */
  direction: Direction | null;
}

/** Shows a hint as an arrow at the board's wall, and announces it. */
export const GameHint = /* @__PURE__ */ forwardRef<HTMLDivElement, GameHintProps>(function GameHint(
  { direction, children, ...props },
  ref,
) {
  const context = useRoot('GameHint');
  const { say } = context.wording;
  const hintRef = useRef<HTMLDivElement>(null);
  const refs = useMergedRefs(hintRef, ref);
  useOverBoard(hintRef, context, !!(direction || children));

  // The element stays while there is no hint: a live region must exist before its text does.
  return (
    <div
      role="status"
      {...partProps('hint', props)}
      ref={refs}
      data-direction={direction ?? undefined}
    >
      {direction && (
        <>
          <div className="g2048-badge">
            <Icon name={direction} />
          </div>
          <div className="g2048-hidden">{say('hint', { direction: say(direction) })}</div>
        </>
      )}
      {children}
    </div>
  );
});
