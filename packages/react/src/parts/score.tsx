'use client';

import { forwardRef, useRef } from 'react';
import { loadedPlayer } from '../animation/load.js';
import { useRoot } from './context.js';
import { Counter } from './counter.js';
import { partProps, type PartProps } from './props.js';
import { useChange } from './use-change.js';
import { useOnChange } from './use-on-change.js';

/** The score and the best score. Its children follow them. */
export const GameScore = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(function GameScore(
  { children, ...props },
  ref,
) {
  const { game, wording, durationMs } = useRoot('GameScore');
  const points = useRef<HTMLSpanElement>(null);

  const { turn } = useChange(game);
  useOnChange(turn, () => {
    const element = points.current;
    if (!turn?.points || !element) return undefined;
    element.dataset.points = `+${wording.number(turn.points)}`;
    return loadedPlayer()?.floatUp(element, durationMs);
  });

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
