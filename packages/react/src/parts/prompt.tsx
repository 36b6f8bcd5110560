import {
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
} from 'react';
import { takeKey } from '../input/take-key.js';
import { useRoot } from './context.js';
import { partProps } from './props.js';

interface PromptProps {
  onConfirm: () => void;
  onCancel: () => void;
}

/** Asks before a game under way is given up. Cancel takes the focus, and Tab stays inside. */
export function Prompt({ onConfirm, onCancel }: PromptProps): ReactElement {
  const { game, wording, cancelRef } = useRoot('Prompt');
  const { say } = wording;
  const confirmRef = useRef<HTMLButtonElement>(null);
  const id = useId();
  // A pointer can still leave for the rest of the page, which must not stay hidden then.
  const [isModal, setModal] = useState(true);

  function switchAnswer(event: KeyboardEvent): void {
    const switches = event.key === 'Tab' || event.key.startsWith('Arrow');
    if (!switches || event.altKey || event.ctrlKey || event.metaKey) return;
    takeKey(event);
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
      aria-modal={isModal}
      aria-labelledby={`${id}-question`}
      aria-describedby={`${id}-score`}
      tabIndex={-1}
      onKeyDown={switchAnswer}
      onFocus={() => setModal(true)}
      onBlur={() => setModal(false)}
    >
      <div id={`${id}-question`} className="g2048-title">
        {say('restartQuestion')}
      </div>
      <div id={`${id}-score`} hidden>
        {say('result', { score: game.state.score })}
      </div>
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
