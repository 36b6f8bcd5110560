import { useState, type ReactNode } from 'react';
import { useText } from './language.js';

/** Says that some of the site could not be fetched. A browser tries again only after a reload. */
export function LoadFailure(): ReactNode {
  const t = useText('loading');
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <p className="failure card row" role="alert">
      <span>{t.failed}</span>
      <button type="button" className="button primary" onClick={() => location.reload()}>
        {t.reload}
      </button>
      <button type="button" className="button" onClick={() => setDismissed(true)}>
        {t.later}
      </button>
    </p>
  );
}
