// The daily game has no solver, but a link or a position can carry it to screens that have one.
import type { Seed } from '@2048/core';
import * as v from 'valibot';
import { dayOfSeed } from './days.js';
import { openStored } from './storage/stored.js';
import { useStored } from './storage/use-stored.js';

/** The seeds of the daily games that the solver has seen. */
export const storedHelped = openStored('helped', v.object({ seeds: v.array(v.string()) }), {
  seeds: [],
});

export function useWasHelped(seed: Seed): boolean {
  return useStored(storedHelped).seeds.includes(String(seed)) && !!dayOfSeed(seed);
}

export function noteHelp(seed: Seed): void {
  storedHelped.update(({ seeds }) => ({ seeds: [...new Set([...seeds, String(seed)])] }));
}
