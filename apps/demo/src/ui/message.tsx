import type { ReactElement, ReactNode } from 'react';

/** A screen that only has something to say. */
export function Message({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="message card stack">
      <h1>{title}</h1>
      {children}
    </div>
  );
}
