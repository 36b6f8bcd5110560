import { useCallback, useRef, type Ref, type RefCallback } from 'react';

/** Points `ref` at `element`, and gives the function that undoes it. */
function attach<Target>(ref: Ref<Target> | undefined, element: Target): () => void {
  if (typeof ref === 'function') {
    // From React 19, a callback that returns a cleanup is not called with null.
    const cleanup: unknown = ref(element);
    return () => void (typeof cleanup === 'function' ? cleanup() : ref(null));
  }
  if (ref) ref.current = element;
  return () => {
    if (ref?.current === element) ref.current = null;
  };
}

/** One ref for an element that both a part and its host need. */
export function useMergedRefs<Target>(
  own: Ref<Target> | undefined,
  fromHost: Ref<Target> | undefined,
): RefCallback<Target> {
  // React 18 takes no cleanup from a ref, so they are kept here.
  const cleanups = useRef<(() => void)[]>([]);
  return useCallback(
    (element) => {
      for (const cleanup of cleanups.current) cleanup();
      cleanups.current = element ? [attach(own, element), attach(fromHost, element)] : [];
    },
    [own, fromHost],
  );
}
