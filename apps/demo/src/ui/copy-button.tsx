import { useEffect, useState, type ReactElement } from 'react';
import { translated, useText } from '../settings/language.js';
import { Dialog } from './dialog.js';

const text = translated(
  { copied: 'Copied', byHand: 'The browser did not allow copying. Copy this text yourself.' },
  { copied: '已复制', byHand: '浏览器不允许自动复制，请手动复制下面的文字。' },
);

interface CopyButtonProps {
  label: string;
  content: string;
}

/** Copies `content`, or offers it selected where the clipboard is missing or refuses. */
export function CopyButton({ label, content }: CopyButtonProps): ReactElement {
  const t = useText(text);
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
            {t.byHand}
            <textarea readOnly rows={7} value={content} onFocus={({ target }) => target.select()} />
          </label>
        </Dialog>
      )}
    </>
  );
}
