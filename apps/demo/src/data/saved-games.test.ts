import { expect, test } from 'vitest';
import { recorded } from '../../test/recorded.js';
import { isBestName, placeOf } from './saved-games.js';

test("the first release's games and best scores are known by their names", () => {
  for (const [key, text] of Object.entries(recorded.storage)) {
    const name = key.replace('g2048-site:', '');
    expect(placeOf(name)?.slots[0]).toBe(text.startsWith('g2048-') ? name : undefined);
    expect(isBestName(name)).toBe(/^\d+$/.test(text));
  }
});

test('a seed may look like any part of a name', () => {
  const seed = 'a:game2:best\n';
  const name = (slot: number) => `challenge:${seed}:2,2,chain,4,,0.1,2,0,0,2:game${slot}:${seed}`;
  expect(placeOf(name(3))?.slots).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9].map(name));
  expect(isBestName(name(3))).toBe(false);
});
