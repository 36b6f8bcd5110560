import { renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import { bindKeys, type Keys } from './keys.js';
import type { Messages } from '../messages/english.js';
import { describeKeys } from './describe-keys.js';
import { useWording } from '../messages/wording.js';

function help(given: { messages?: Partial<Messages>; layout?: object; keys?: Keys }) {
  const wording = renderHook(() => useWording(given.messages, 'en')).result.current;
  const layout = given.layout && new Map(Object.entries(given.layout));
  return describeKeys(bindKeys(given.keys, true), layout, wording);
}

test("a host's translation gets the player's letters, and its words stay whole", () => {
  const messages = { moveKeys: 'Pfeile oder WASD.', undoKeys: 'Rückgängig: U. Und vor: R.' };
  const dvorak = { KeyW: ',', KeyA: 'a', KeyS: 'o', KeyD: 'e', KeyU: 'g', KeyR: 'p' };
  expect(help({ messages, layout: dvorak })).toBe('Pfeile oder ,AOE. Rückgängig: G. Und vor: P.');
});

test('letters that a host has spelled out are not called those of a US keyboard', () => {
  const messages = { moveKeys: 'Flèches ou ZQSD.', undoKeys: 'Annuler : U.' };
  expect(help({ messages })).toBe('Flèches ou ZQSD. Annuler : U.');
});

test('keys that a host chose are listed by what is printed on them', () => {
  const keys = { up: ['KeyQ', 'Digit8'], down: ['ArrowDown'], left: ['Space'], right: [] };
  expect(help({ keys, layout: { KeyQ: 'a', KeyA: 'q' } })).toBe(
    'Up: A or 8. Down: ↓. Left: Space. Undo with U, redo with R.',
  );
});
