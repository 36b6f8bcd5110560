'use client';

import { forwardRef, useRef } from 'react';
import { playClips } from '../animation/motion.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { useRoot } from './context.js';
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
      {(['score', 'best'] as const).map((name) => {
        const value = name === 'score' ? game.state.score : game.best;
        return (
          <div key={name} className="g2048-counter">
            {/* In an element of its own, which a browser's page translation cannot make React lose. */}
            <span>{`${wording.say(name)} `}</span>
            <div className="g2048-count" data-part={name} data-value={value}>
              {wording.number(value)}
            </div>
            {name === 'score' && <span ref={points} className="g2048-points" aria-hidden />}
          </div>
        );
      })}
      {children}
    </div>
  );
});
