// What a saver needs to hear from its page: other tabs, other games, and the page's end.
import type { Seed } from '@2048/core';
import type { Keys } from './keys.js';
import type { Saver } from './saver.js';

/** A saved game on this page. A page gets no `storage` event for its own writes. */
export interface Neighbour {
  readonly keys: Keys;
  readonly saver: Saver;
  readonly startSeed: Seed;
}

const neighbours = new Set<Neighbour>();

function othersOn(keys: Keys): Neighbour[] {
  return [...neighbours].filter((other) => other.keys !== keys && other.keys.best === keys.best);
}

export function tellNeighbours(keys: Keys): void {
  for (const { saver } of othersOn(keys)) saver.sync();
}

/** The seed of a game that shares a save with this one, so that both begin alike. */
export function neighboursSeed(keys: Keys): Seed | undefined {
  return othersOn(keys).find((other) => other.keys.slots[0] === keys.slots[0])?.startSeed;
}

/** Keeps a saver informed until the result is called. */
export function watchPage(game: Neighbour): () => void {
  const { load, sync, syncNow, abandon } = game.saver;
  const handlers = Object.entries({
    storage: sync,
    focus: sync,
    online: syncNow,
    visibilitychange: syncNow,
    pagehide: abandon,
    pageshow: load,
  });
  neighbours.add(game);
  for (const [type, handler] of handlers) addEventListener(type, handler);
  return () => {
    neighbours.delete(game);
    for (const [type, handler] of handlers) removeEventListener(type, handler);
  };
}
