import { Component, Suspense, type ReactElement, type ReactNode } from 'react';
import { translated, useText } from '../settings/language.js';

const text = translated(
  { failed: 'This part could not be loaded. Check your connection.', reload: 'Reload' },
  { failed: '这部分未能加载，请检查网络连接。', reload: '重新加载' },
);

function Failure(): ReactElement {
  const t = useText(text);
  return (
    <p className="failure card row" role="alert">
      {t.failed}
      <button type="button" className="button primary" onClick={() => location.reload()}>
        {t.reload}
      </button>
    </p>
  );
}

/** Holds code that loads when it is used. If that fails, the rest of the page plays on. */
export class Deferred extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? <Failure /> : <Suspense>{this.props.children}</Suspense>;
  }
}
