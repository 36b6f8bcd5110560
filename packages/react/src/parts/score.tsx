'use client';

import { forwardRef, useRef } from 'react';
import { playClips } from '../animation/motion.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { useRoot } from './context.js';
import { Counter } from './counter.js';
import { partProps, type PartProps } from './props.js';
import { useChange } from './use-change.js';

/** The score and the best score. Its children follow them. */
export const GameScore = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(function GameScore(
  { children, ...props },
  ref,
) {
  const { game, wording, durationMs } = useRoot('GameScore');
  const points = useRef<HTMLSpanElement>(null);

  const { turn } = useChange(game);
  useBeforePaint(() => {
    const element = points.current;
    if (!turn?.points || !element) return undefined;
    element.dataset.points = `+${wording.number(turn.points)}`;
    const transform = ['translateY(25%)', 'translateY(-70%)'];
    const keyframes = { transform, opacity: [1, 1, 1, 0] };
    return playClips([{ element, keyframes, length: 4 }], durationMs);
  }, [turn]);

  return (
    <div {...partProps('scores', props)} ref={ref}>
      <Counter part="score" label="score" value={game.state.score}>
        <span ref={points} className="g2048-points" aria-hidden />
      </Counter>
      <Counter part="best" label="best" value={game.best} />
      {children}
    </div>
  );
});
