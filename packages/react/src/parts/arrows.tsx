'use client';

import { forwardRef, type CSSProperties } from 'react';
import { Button, Icon } from './button.js';
import { partProps, useRoot, type PartProps } from './context.js';

const arrows = [
  ['left', 'm11 5-7 7 7 7m-7-7h16'],
  ['up', 'm5 11 7-7 7 7m-7-7v16'],
  ['down', 'm5 13 7 7 7-7m-7 7V4'],
  ['right', 'm13 5 7 7-7 7m7-7H4'],
] as const;

// Inline, so that only a host that uses the arrows pays for their style.
const row: CSSProperties = {
  display: 'grid',
  gridTemplateColumns: 'repeat(4, 1fr)',
  gap: '0.5em',
  marginTop: '0.75em',
  direction: 'ltr',
};

/** On-screen direction buttons, for people who cannot swipe. */
export const GameArrows = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(function GameArrows(
  { children, ...props },
  ref,
) {
  const { game, wording, readOnly } = useRoot('GameArrows');
  if (readOnly) return null;
  return (
    <div {...partProps('arrows', props)} ref={ref} style={{ ...row, ...props.style }}>
      {arrows.map(([direction, path]) => (
        <Button
          key={direction}
          part={direction}
          aria-label={wording.say(direction)}
          onClick={() => game.move(direction)}
        >
          <Icon path={path} />
        </Button>
      ))}
      {children}
    </div>
  );
});
