import { Suspense, useSyncExternalStore, type ReactElement, type ReactNode } from 'react';

interface BoundaryProps {
  readonly fallback?: ReactNode;
  readonly children: ReactNode;
}

const subscribeToNothing = () => (): void => undefined;

/**
 * Goes around a host's content. If that suspends, only it waits: a boundary further out would hide
 * the whole game, and the focus would be lost.
 */
export function Boundary({ fallback, children }: BoundaryProps): ReactElement {
  // React 18 reports an error for a boundary that is updated before it has hydrated.
  const isHydrated = useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
  return isHydrated ? <Suspense fallback={fallback}>{children}</Suspense> : <>{children}</>;
}
