'use client';

import { forwardRef, type ReactElement } from 'react';
import { GameButton } from './button.js';
import { useRoot } from './context.js';
import { Icon } from './icon.js';
import { partProps, type PartProps } from './props.js';

/** It shows its words if its row has the room to spare. */
function Restore(): ReactElement {
  const { say } = useRoot('GameControls').wording;
  return (
    <GameButton action="restore" className="g2048-primary g2048-worded" title={say('restore')}>
      <Icon name="restore" />
      <span className="g2048-words">{say('restore')}</span>
    </GameButton>
  );
}

/**
 * The Undo, Redo and New game buttons, and Restore while a discarded game can be brought back. Its
 * children go before New game.
 */
export const GameControls = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(
  function GameControls({ children, ...props }, ref) {
    const { game, readOnly } = useRoot('GameControls');
    if (readOnly) return null;
    return (
      <div {...partProps('controls', props)} ref={ref}>
        <GameButton action="undo" />
        <GameButton action="redo" />
        {children}
        {/* The notice offers a backup, in words. */}
        {game.canRestore && !game.backup && <Restore />}
        <GameButton action="restart" />
      </div>
    );
  },
);
