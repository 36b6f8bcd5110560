import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { useText } from './language.js';
import { IconButton } from './icon-button.js';

const openings = new EventTarget();

/** Calls `listener` when any dialog comes over the page. */
export function useDialogOpening(listener: () => void): void {
  const hear = useEffectEvent(listener);
  useEffect(() => {
    const listen = (): void => hear();
    openings.addEventListener('open', listen);
    return () => openings.removeEventListener('open', listen);
  }, []);
}

function returnFocus(opener: Element | null): void {
  const isLost = document.activeElement === document.body;
  if (isLost && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
}

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/**
 * Open for as long as it is rendered. It lies outside the game, which then leaves its keys alone.
 * It takes neither the rest of a double tap that opened it, nor the repeats of a held Enter.
 */
export function Dialog({ title, onClose, children }: DialogProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const [opener] = useState(() => document.activeElement);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-first-focus]')?.focus();
    openings.dispatchEvent(new Event('open'));
    // React hears no event while it commits, and the game must learn that the focus is back.
    return () => queueMicrotask(() => returnFocus(opener));
  }, [opener]);

  return createPortal(
    <dialog
      ref={ref}
      aria-label={title}
      // React carries events out of a portal, to the game or to the dialog that opened this one.
      onFocus={(event) => event.stopPropagation()}
      onCancel={(event) => {
        event.stopPropagation();
        onClose();
      }}
      onKeyDown={(event) => {
        if (event.repeat && event.key === 'Enter') event.preventDefault();
      }}
      // Only the backdrop belongs to the element itself. A drag out of a text field does not count.
      onMouseDown={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className="stack">
        <div className="dialog-head">
          <h2>{title}</h2>
          <IconButton icon="close" label={useText('dialog').close} onClick={onClose} />
        </div>
        {children}
      </div>
      <div className="dialog-shield" onMouseDown={(event) => event.preventDefault()} />
    </dialog>,
    document.body,
  );
}
