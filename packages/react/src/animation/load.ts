// The animations and framer-motion are a chunk of their own. Only this file may import it.
import type * as playerModule from './player.js';

/** What the chunk holds. */
export type Player = typeof playerModule;

let player: Player | undefined;

/** The chunk, if it has arrived. */
export function loadedPlayer(): Player | undefined {
  return player;
}

/** Fetches the chunk. If that fails, positions just appear. */
export async function loadPlayer(): Promise<void> {
  player ??= await import('./player.js').catch(() => undefined);
}
