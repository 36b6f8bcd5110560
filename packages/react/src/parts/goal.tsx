'use client';

import { movesLeft } from '@2048/core';
import { forwardRef } from 'react';
import { useRoot } from './context.js';
import { Counter } from './counter.js';
import { joinClasses, partProps, type PartProps } from './props.js';

/**
 * The score to reach, or else the tile, and under a `moveLimit` the moves that are left. Its
 * children follow them.
 */
export const GameGoal = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(function GameGoal(
  { children, className, ...props },
  ref,
) {
  const { game, wording } = useRoot('GameGoal');
  const { target, targetScore } = game.state.rules;
  const moves = movesLeft(game.state);
  // It is laid out as the row of scores is.
  const row = partProps('goals', { ...props, className: joinClasses('g2048-scores', className) });

  return (
    <div {...row} ref={ref}>
      {targetScore !== undefined && <Counter part="goal" label="targetScore" value={targetScore} />}
      {targetScore === undefined && target !== null && (
        <Counter part="goal" label="targetTile" value={target} text={wording.digits(target)} />
      )}
      {moves !== null && <Counter part="moves-left" label="movesLeft" value={moves} />}
      {children}
    </div>
  );
});
