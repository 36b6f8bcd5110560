// A game without a seed draws one from Math.random, so a test of it could pass or fail by luck.

/** Set `TEST_SEED` to run the tests with other luck. */
export const testSeed = process.env.TEST_SEED ?? '';

/** Makes `Math.random` follow `seed`. It uses nothing outside itself, so a page can run its text. */
export function seedChance(seed: string): void {
  let count = 0;
  for (const letter of seed) count = Math.imul(count ^ letter.charCodeAt(0), 0x01000193) + 1;
  Math.random = () => {
    count = (count + 0x9e3779b9) | 0;
    let bits = Math.imul(count ^ (count >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
