import type { ReactElement } from 'react';
import { Button } from './button.js';
import { partProps, useRoot } from './context.js';

interface PromptProps {
  onConfirm: () => void;
  onCancel: () => void;
}

/** Asks before a game under way is given up. Cancel comes first, and so takes the focus. */
export function Prompt({ onConfirm, onCancel }: PromptProps): ReactElement {
  const { say } = useRoot('Prompt').wording;
  return (
    <div
      {...partProps('prompt')}
      role="alertdialog"
      aria-label={say('restartQuestion')}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        // Or a dialog of the host's around the game would close as well.
        event.preventDefault();
        onCancel();
      }}
    >
      <div className="g2048-title">{say('restartQuestion')}</div>
      <Button part="cancel" onClick={onCancel}>
        {say('restartCancel')}
      </Button>
      {/* The second half of a double click on New game is no answer. */}
      <Button part="confirm" primary onClick={(event) => event.detail < 2 && onConfirm()}>
        {say('restartConfirm')}
      </Button>
    </div>
  );
}
