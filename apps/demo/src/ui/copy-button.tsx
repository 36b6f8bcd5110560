import { useEffect, useState, type ReactElement } from 'react';
import { useText } from './language.js';
import { Dialog } from './dialog.js';

interface CopyButtonProps {
  label: string;
  content: string;
}

/** Copies `content`, or offers it selected where the clipboard is missing or refuses. */
export function CopyButton({ label, content }: CopyButtonProps): ReactElement {
  const t = useText('copying');
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  useEffect(() => {
    if (outcome !== 'copied') return undefined;
    const timer = setTimeout(() => setOutcome(undefined), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(content);
      setOutcome('copied');
    } catch {
      setOutcome('refused');
    }
  }

  return (
    <>
      <button
        type="button"
        className="button primary"
        aria-live="polite"
        onClick={() => void copy()}
      >
        {outcome === 'copied' ? t.copied : label}
      </button>
      {outcome === 'refused' && (
        <Dialog title={label} onClose={() => setOutcome(undefined)}>
          <label className="field">
            <span>{t.byHand}</span>
            <textarea readOnly rows={7} value={content} onFocus={({ target }) => target.select()} />
          </label>
        </Dialog>
      )}
    </>
  );
}
