import type { ReactElement, ReactNode } from 'react';

/** What is being played, and a line under it. */
export function Caption({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <p className="caption">
      <strong>{name}</strong>
      <span>{children}</span>
    </p>
  );
}
