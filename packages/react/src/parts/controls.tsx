'use client';

import { forwardRef, type ReactElement } from 'react';
import { GameButton } from './button.js';
import { useRoot } from './context.js';
import { Icon } from './icon.js';
import { partProps, type PartProps } from './props.js';

/** With `worded`, it spreads its words into whatever room its row has to spare. */
function Restore({ worded }: { worded: boolean }): ReactElement {
  const { say } = useRoot('GameControls').wording;
  if (!worded) return <GameButton action="restore" className="g2048-primary" />;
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
    const { game, undo, readOnly } = useRoot('GameControls');
    if (readOnly) return null;
    // Restore must shift nothing, so it borrows the place of an idle Redo, or else takes spare room.
    const replacesRedo = game.canRestore && undo && !game.canRedo;
    return (
      <div {...partProps('controls', props)} ref={ref}>
        <GameButton action="undo" />
        <GameButton action="redo" hidden={replacesRedo} />
        {replacesRedo && <Restore worded={!children} />}
        {children}
        {game.canRestore && !replacesRedo && <Restore worded />}
        <GameButton action="restart" />
      </div>
    );
  },
);
