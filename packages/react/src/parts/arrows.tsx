'use client';

import { forwardRef } from 'react';
import { GameButton } from './button.js';
import { useRoot } from './context.js';
import { partProps, type PartProps } from './props.js';

/** On-screen direction buttons, for people who cannot swipe. Its children follow them. */
export const GameArrows = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(function GameArrows(
  { children, ...props },
  ref,
) {
  const { readOnly } = useRoot('GameArrows');
  if (readOnly) return null;
  return (
    <div {...partProps('arrows', props)} ref={ref}>
      <GameButton action="left" />
      <GameButton action="up" />
      <GameButton action="down" />
      <GameButton action="right" />
      {children}
    </div>
  );
});
