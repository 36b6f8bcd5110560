// A replay or a challenge link carries a game to screens that have the solver. The seed tells which
// game it was, so that the help can be marked where that game is played.
import type { Session } from '@2048/core';
import * as v from 'valibot';
import { openStored } from './storage/stored.js';

export const keptSeeds = 200;

/** The seeds of games that the solver has helped with elsewhere, newest first. */
export const storedHelped = openStored('helped', v.object({ seeds: v.array(v.string()) }), {
  seeds: [],
});

export function noteHelp({ game }: Session): void {
  const seed = String(game.seed);
  storedHelped.update((helped) =>
    helped.seeds.includes(seed) ? helped : { seeds: [seed, ...helped.seeds].slice(0, keptSeeds) },
  );
}

export function forgetHelp({ game }: Session): void {
  const seed = String(game.seed);
  storedHelped.update((helped) =>
    helped.seeds.includes(seed)
      ? { seeds: helped.seeds.filter((other) => other !== seed) }
      : helped,
  );
}
