import type { ReactElement, ReactNode } from 'react';
import { Dialog } from '../../ui/dialog.js';
import { useText } from '../../ui/language.js';

interface HelpDialogProps {
  title: string;
  acceptLabel: string;
  onAccept: () => void;
  onDecline: () => void;
  children: ReactNode;
}

/** Asks before the solver helps. */
export function HelpDialog(props: HelpDialogProps): ReactElement {
  const { title, acceptLabel, onAccept, onDecline, children } = props;
  const t = useText('solver');
  return (
    <Dialog title={title} onClose={onDecline}>
      {children}
      <div className="row even">
        <button type="button" className="button" onClick={onDecline}>
          {t.decline}
        </button>
        <button type="button" className="button primary" data-first-focus onClick={onAccept}>
          {acceptLabel}
        </button>
      </div>
    </Dialog>
  );
}
