// What a saver needs to hear from its surroundings: other tabs, other games, and the page's end.
import { createListeners } from '../store/listeners.js';
import type { Store } from '../store/store.js';
import type { Saver } from './saver.js';
import type { AsyncGameStorage } from './storage.js';

/** A page gets no `storage` event for its own writes, so its games tell each other. */
const writes = createListeners<{ key: string; writer: Store }>();

export function announceWrite(key: string, writer: Store): void {
  for (const call of writes.calls({ key, writer })) call();
}

interface Watched {
  readonly saver: Saver;
  readonly store: Store;
  /** The same for all games that share an item. */
  readonly key: string;
  readonly storage: AsyncGameStorage | undefined;
}

/** Keeps a saver informed until the result is called. It needs no DOM. */
export function watch({ saver, store, key, storage }: Watched): () => void {
  const page = globalThis.document?.defaultView;
  let isPlayed = false;

  /** Loading replays the game, so a hidden tab leaves it until it is seen, unless it plays itself. */
  function onChange(): void {
    if (isPlayed || !page?.document.hidden) saver.sync();
  }

  const handlers = Object.entries({
    storage: () => saver.isAsync() || onChange(),
    focus: saver.sync,
    online: saver.syncNow,
    visibilitychange: saver.syncNow,
    pagehide: saver.closePage,
    pageshow: saver.open,
  });
  for (const [type, handler] of handlers) page?.addEventListener(type, handler);
  const stops = [
    store.onAction(({ action }) => (isPlayed = action.type !== 'replace')),
    writes.add((write) => write.key === key && write.writer !== store && onChange()),
    storage?.subscribe?.(onChange),
  ];
  return () => {
    for (const [type, handler] of handlers) page?.removeEventListener(type, handler);
    for (const stop of stops) stop?.();
  };
}
