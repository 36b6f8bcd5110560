// A replay or a challenge link carries a game to screens that have the solver. The seed tells which
// game it was, so that the help can be marked where that game is played.
import type { Seed } from '@2048/core';
import * as v from 'valibot';
import { openStored } from './storage/stored.js';
import { useStored } from './storage/use-stored.js';

export const keptSeeds = 200;

/** The seeds of games that the solver has helped with elsewhere, newest first. */
export const storedHelped = openStored('helped', v.object({ seeds: v.array(v.string()) }), {
  seeds: [],
});

export function wasHelped(seed: Seed): boolean {
  return storedHelped.read().seeds.includes(String(seed));
}

/** As `wasHelped`, kept in step with other screens and tabs. */
export function useWasHelped(seed: Seed): boolean {
  return useStored(storedHelped).seeds.includes(String(seed));
}

export function noteHelp(seed: Seed): void {
  if (wasHelped(seed)) return;
  storedHelped.update(({ seeds }) => ({ seeds: [String(seed), ...seeds].slice(0, keptSeeds) }));
}

export function forgetHelp(seed: Seed): void {
  if (!wasHelped(seed)) return;
  storedHelped.update(({ seeds }) => ({ seeds: seeds.filter((other) => other !== String(seed)) }));
}
