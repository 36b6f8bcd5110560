import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { LoadFailure } from './load-failure.js';

/**
 * A component whose code is fetched when it is first shown. If that fails, the rest of the page plays
 * on. React's `lazy` would hold it back for 300 ms, even when it comes from the cache.
 */
export function deferred<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let loaded: { default: ComponentType<Props> } | undefined;
  const loadOnce = async (): Promise<NonNullable<typeof loaded>> => (loaded ??= await load());

  return function Deferred(props: Props): ReactNode {
    const [code, setCode] = useState(loaded);
    useEffect(() => {
      loadOnce().then(setCode, () => setCode({ default: LoadFailure }));
    }, []);
    return code && <code.default {...props} />;
  };
}
