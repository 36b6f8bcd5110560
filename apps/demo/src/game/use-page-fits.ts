import { useSyncExternalStore } from 'react';

function subscribe(listener: () => void): () => void {
  const observer = new ResizeObserver(listener);
  observer.observe(document.body);
  addEventListener('resize', listener);
  return () => {
    observer.disconnect();
    removeEventListener('resize', listener);
  };
}

/** Whether the page needs no scrolling. With large text it may, and a swipe must then be free to. */
export function usePageFits(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => document.documentElement.scrollHeight <= innerHeight + 1,
  );
}
