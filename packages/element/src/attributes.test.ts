import { chainRules, classicRules } from '@2048/core';
import { expect, test } from 'vitest';
import { attributeNames, readSettings } from './attributes.js';

function read(attributes: Record<string, string>) {
  function getAttribute(name: string) {
    expect(attributeNames, 'the attributes that are watched').toContain(name);
    return attributes[name] ?? null;
  }
  return readSettings({ getAttribute, hasAttribute: (name) => getAttribute(name) !== null });
}

test('no attribute, or an empty one, gives the default game', () => {
  const plain = { options: { rules: chainRules }, view: { disabled: false, undo: true } };
  expect(read({})).toEqual(plain);
  expect(read({ merge: '', rows: ' ', seed: '', 'storage-key': '', theme: '' })).toEqual(plain);
});

test.each([
  [{ merge: 'classic' }, classicRules],
  [
    { merge: ' Classic ', 'merge-score': '1' },
    { ...classicRules, mergeScore: 1 },
  ],
  [
    { rows: ' 5', columns: '03' },
    { ...chainRules, rows: 5, columns: 3 },
  ],
  [
    { target: 'NONE', 'four-chance': '0' },
    { ...chainRules, target: null, fourChance: 0 },
  ],
  [{ 'merge-score': 'tile-value' }, { ...chainRules, mergeScore: 'tile-value' }],
])('%j gives its rules', (attributes, rules) => {
  expect(read(attributes).options.rules).toEqual(rules);
});

test('a seed and a key are taken as they are written', () => {
  expect(read({ seed: ' Día 1', 'storage-key': 'My Game' }).options).toMatchObject({
    seed: ' Día 1',
    storageKey: 'My Game',
  });
});

test('the other attributes become props', () => {
  const attributes = {
    theme: 'Dark',
    keyboard: 'none',
    fit: 'contain',
    disabled: '',
    'no-undo': '',
  };
  expect(read(attributes).view).toEqual({
    theme: 'dark',
    keyboard: false,
    fit: 'contain',
    disabled: true,
    undo: false,
  });
});

test.each([
  [{ rows: '9' }, 'rows must be a whole number from 2 to 8, but it is "9".'],
  [{ columns: '4x4' }, 'columns must be a whole number from 2 to 8, but it is "4x4".'],
  [{ rows: 'none' }, 'rows must be a whole number from 2 to 8, but it is "none".'],
  [{ merge: 'Original' }, 'merge must be "chain" or "classic", but it is "Original".'],
  [{ 'four-chance': '10%' }, 'four-chance must be a number from 0 to 1, but it is "10%".'],
  [{ target: '1' }, 'target must be "none" or a whole number'],
  [{ theme: 'black' }, 'theme must be "inherit" or "system" or "light" or "dark"'],
  [{ seed: 'x'.repeat(1001) }, 'up to 1000 characters'],
])('a wrong attribute is named (%#)', (attributes, message) => {
  expect(() => read(attributes)).toThrow(message);
});
