import { useSyncExternalStore } from 'react';
import type { Stored } from './stored.js';

export function useStored<T>(stored: Stored<T>): T {
  return useSyncExternalStore(stored.subscribe, stored.read);
}
