'use client';

import { forwardRef } from 'react';
import { Button, Icon } from './button.js';
import { partProps, useRoot, type PartProps } from './context.js';

const icons = {
  undo: <Icon path="M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4" />,
  redo: <Icon path="m16 4 5 5-5 5m5-5H9a5.5 5.5 0 0 0 0 11h4" />,
};

/** The Undo, Redo and New game buttons. Its children go between the last two. */
export const GameControls = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(
  function GameControls({ children, ...props }, ref) {
    const { game, wording, undo, readOnly, requestRestart } = useRoot('GameControls');
    if (readOnly) return null;
    return (
      <div {...partProps('controls', props)} ref={ref}>
        {undo &&
          (['undo', 'redo'] as const).map((name) => (
            <Button
              key={name}
              part={name}
              aria-label={wording.say(name)}
              title={wording.say(name)}
              disabled={!(name === 'undo' ? game.canUndo : game.canRedo)}
              onClick={game[name]}
            >
              {icons[name]}
            </Button>
          ))}
        {children}
        <Button part="restart" onClick={requestRestart}>
          {wording.say('restart')}
        </Button>
      </div>
    );
  },
);
