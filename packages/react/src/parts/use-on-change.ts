import { useRef, type EffectCallback } from 'react';
import { useBeforePaint } from '../hooks/use-before-paint.js';

/**
 * Runs `effect` before the paint, on mounting and whenever `value` changes. Whatever else it reads
 * is the latest, and does not run it again, as with React 19's `useEffectEvent`.
 */
export function useOnChange<Value>(
  value: Value,
  effect: (value: Value) => ReturnType<EffectCallback>,
): void {
  const latest = useRef(effect);
  useBeforePaint(() => {
    latest.current = effect;
  });
  useBeforePaint(() => latest.current(value), [value]);
}
