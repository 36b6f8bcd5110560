import type { ReactElement, ReactNode } from 'react';
import { linkTo } from '../data/links/routes.js';
import { ErrorBoundary } from '../ui/error-boundary.js';
import { useText } from '../ui/language.js';
import { Message } from '../ui/message.js';

function goHome(): void {
  // The address may be that of the game already, and then only a reload does anything.
  location.hash = linkTo('');
  location.reload();
}

function Crash({ error, retry }: { error: unknown; retry: () => void }): ReactElement {
  const t = useText('crash');
  return (
    <Message title={t.title}>
      <p role="alert">{t.about}</p>
      <div className="row">
        <button type="button" className="button primary" autoFocus onClick={retry}>
          {t.retry}
        </button>
        <button type="button" className="button" onClick={goHome}>
          {t.home}
        </button>
      </div>
      <p className="muted" lang="en" style={{ overflowWrap: 'anywhere' }}>
        {String(error).slice(0, 200)}
      </p>
    </Message>
  );
}

/** Where its children fail, it offers a way on in place of a blank page. */
export function CrashGuard({ children }: { children: ReactNode }): ReactElement {
  return <ErrorBoundary fallback={(failure) => <Crash {...failure} />}>{children}</ErrorBoundary>;
}
