// A save is a start and its moves, so all of this file is part of the save format and can never
// change. It uses only 32-bit integer arithmetic, which every JavaScript engine does alike.
import type { Seed } from '../rules/seed.js';

/** The four signed 32-bit words of Chris Doty-Humphrey's sfc32 generator. */
export type Random = [a: number, b: number, c: number, counter: number];

export function copyRandom(random: Readonly<Random>): Random {
  return [random[0], random[1], random[2], random[3]];
}

/** Advances `random` in place, and gives a number in [0, 1) with 32 random bits. */
export function draw(random: Random): number {
  const b = random[1];
  const c = random[2];
  const result = (random[0] + b + random[3]) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = (c + (c << 3)) | 0;
  random[2] = (((c << 21) | (c >>> 11)) + result) | 0;
  random[3] = (random[3] + 1) | 0;
  return (result >>> 0) / 2 ** 32;
}

/** The generator's starting words for a seed. */
export function seedRandom(seed: Seed): Random {
  const text = String(seed);
  const random: Random = [0x243f6a88, 0x13198a2e, 0x299f31d0, 1];
  for (let index = 0; index < text.length; index++) {
    random[0] ^= text.charCodeAt(index);
    // Mixing fully after each character makes neighbouring seeds unrelated.
    for (let round = 0; round < 12; round++) draw(random);
  }
  return random;
}

/** A seed for the next game. It has 53 bits, so that a long run of restarts does not cycle. */
export function deriveSeed(from: Readonly<Random>): number {
  const random = copyRandom(from);
  return Math.floor(draw(random) * 2 ** 21) * 2 ** 32 + draw(random) * 2 ** 32;
}
