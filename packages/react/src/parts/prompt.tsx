import { useRef, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import { useRoot } from './context.js';
import { partProps } from './props.js';

interface PromptProps {
  onConfirm: () => void;
  onCancel: () => void;
}

/** Asks before a game under way is given up. Cancel takes the focus. */
export function Prompt({ onConfirm, onCancel }: PromptProps): ReactElement {
  const { wording, cancelRef } = useRoot('Prompt');
  const { say } = wording;
  const confirmRef = useRef<HTMLButtonElement>(null);

  function switchAnswer(event: KeyboardEvent): void {
    if (!event.key.startsWith('Arrow') || event.altKey || event.ctrlKey || event.metaKey) return;
    // This also keeps the key from the game.
    event.preventDefault();
    if (event.repeat) return;
    const other = event.target === cancelRef.current ? confirmRef : cancelRef;
    other.current?.focus();
  }

  function confirm(event: MouseEvent): void {
    // The second half of a double click on New game is no answer.
    if (event.detail < 2) onConfirm();
  }

  return (
    <div
      {...partProps('prompt')}
      role="alertdialog"
      aria-label={say('restartQuestion')}
      tabIndex={-1}
      onKeyDown={switchAnswer}
    >
      <div className="g2048-title">{say('restartQuestion')}</div>
      <button
        type="button"
        className="g2048-button"
        data-part="cancel"
        ref={cancelRef}
        onClick={onCancel}
      >
        {say('restartCancel')}
      </button>
      <button
        type="button"
        className="g2048-button g2048-primary"
        data-part="confirm"
        ref={confirmRef}
        onClick={confirm}
      >
        {say('restartConfirm')}
      </button>
    </div>
  );
}
