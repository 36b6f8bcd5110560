import { refuse } from './errors.js';

/** Decides every new tile of a game. `42` and `'42'` are one seed. */
export type Seed = number | string;

/** Checks a seed and gives its one spelling: a number wherever it is the text of one. */
export function resolveSeed(seed: Seed): Seed {
  if (typeof seed === 'string' ? seed.length > 1000 : !Number.isFinite(seed)) {
    refuse('invalid-seed', 'seed', seed, 'a finite number or a string of up to 1000 characters');
  }
  const text = String(seed);
  const number = Number(text);
  return Number.isFinite(number) && String(number) === text ? number : text;
}
