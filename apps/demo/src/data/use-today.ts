import { useSyncExternalStore } from 'react';
import { dayOf, type Day } from './days.js';

// Polling also notices a change of time zone, and a midnight that the device slept through.
function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, 5000);
  document.addEventListener('visibilitychange', listener);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', listener);
  };
}

export function useToday(): Day {
  return useSyncExternalStore(subscribe, () => dayOf(new Date()));
}
