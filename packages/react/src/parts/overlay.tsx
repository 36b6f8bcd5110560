'use client';

import { forwardRef, useImperativeHandle, useRef } from 'react';
import { playClips } from '../animation/motion.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { Button } from './button.js';
import { partProps, useRoot, type PartProps } from './context.js';

/** Covers the board when the game is won or lost. Its children follow its buttons. */
export const GameOverlay = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(
  function GameOverlay({ children, ...props }, ref) {
    const { game, wording, durationMs, readOnly, requestRestart } = useRoot('GameOverlay');
    const { say } = wording;
    const { status, score } = game.state;
    const shown = status !== 'playing';
    const overlay = useRef<HTMLDivElement>(null);
    useImperativeHandle<HTMLDivElement | null, HTMLDivElement | null>(
      ref,
      () => (shown ? overlay.current : null),
      [shown],
    );

    useBeforePaint(() => {
      if (!overlay.current) return undefined;
      // It holds back at first, so that the last move can be seen and a late swipe presses nothing.
      const keyframes = { opacity: [0, 0, 1], pointerEvents: ['none', 'none', 'auto'] };
      const timing = { ease: 'linear' } as const;
      return playClips([{ element: overlay.current, keyframes, length: 4, timing }], durationMs);
    }, [status, durationMs]);

    if (!shown) return null;
    return (
      <div
        role="group"
        aria-label={say(status)}
        {...partProps('overlay', props)}
        ref={overlay}
        data-status={status}
      >
        <div className="g2048-title">
          {say(status)}
          <div className="g2048-result">{say('result', { score })}</div>
        </div>
        {!readOnly && status === 'won' && (
          <Button part="continue" primary onClick={game.keepPlaying}>
            {say('keepPlaying')}
          </Button>
        )}
        {!readOnly && (
          <Button part="restart" primary={status === 'lost'} onClick={requestRestart}>
            {say('restart')}
          </Button>
        )}
        {children}
      </div>
    );
  },
);
