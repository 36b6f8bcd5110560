'use client';

import { forwardRef } from 'react';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { useRoot } from './context.js';
import { partProps, type PartProps } from './props.js';

/**
 * Goes around the board, anywhere in the root. The overlay and the hint inside it lie over the
 * board, and so does the question before a new game.
 */
export const GameStage = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(function GameStage(
  { children, ...props },
  ref,
) {
  const { prompt, addStage } = useRoot('GameStage');
  useBeforePaint(addStage, [addStage]);
  return (
    <div {...partProps('stage', props)} ref={ref}>
      {children}
      {prompt}
    </div>
  );
});
