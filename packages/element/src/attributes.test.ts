import { chainRules, classicRules } from '@2048/core';
import { expect, test } from 'vitest';
import { createManifest } from '../build/manifest.js';
import { propertyNames, readSettings } from './attributes.js';
import { attributeOf } from './names.js';

const read = (attributes: Record<string, string>) =>
  readSettings({ getAttribute: (name) => attributes[name] ?? null });

test('no attribute, or an empty one, gives the default game', () => {
  expect(read({})).toEqual({
    ...chainRules,
    rules: chainRules,
    theme: 'inherit',
    keyboard: 'focus',
    swipe: 'board',
    animation: 150,
    fit: 'none',
    disabled: false,
    noUndo: false,
  });
  const empty = Object.fromEntries(propertyNames.map((name) => [attributeOf(name), '']));
  expect(read({ ...empty, rows: ' ' })).toEqual({ ...read({}), disabled: true, noUndo: true });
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
  [
    { 'target-score': '100', 'move-limit': '20' },
    { ...chainRules, targetScore: 100, moveLimit: 20 },
  ],
])('%j gives its rules', (attributes, rules) => {
  expect(read(attributes).rules).toEqual(rules);
});

test('a seed and a key are taken as they are written', () => {
  expect(read({ seed: ' Día 1', 'storage-key': 'My Game' })).toMatchObject({
    seed: ' Día 1',
    storageKey: 'My Game',
  });
});

test.each(['2 0 0 / 0 4 0', '\n  2 . .\r\n  . 4 .\n', '2,0,0; 0,4,0;', '[[2, 0, 0], [0, 4, 0]]'])(
  'the board %j is read, and sets the size',
  (text) => {
    const board = [
      [2, 0, 0],
      [0, 4, 0],
    ];
    expect(read({ board: text })).toMatchObject({ board, rows: 2, columns: 3 });
  },
);

test.each([
  '0,1 2,2',
  '2 2 / 0 1',
  '(0, 1), (2, 2)',
  '[[0,1],[2,2]]',
  '[{"column":1,"row":0},{"row":2,"column":2}]',
])('the obstacles %j are read', (obstacles) => {
  expect(read({ obstacles }).rules.obstacles).toEqual([
    { row: 0, column: 1 },
    { row: 2, column: 2 },
  ]);
});

test.each(['2:8 8:0.5', '{ 2: 8, 8: .5 }', '{"2":8,"8":0.5}'])(
  'the new tiles %j are read',
  (text) => {
    expect(read({ 'new-tiles': text }).rules.newTiles).toEqual({ 2: 8, 8: 0.5 });
  },
);

test('the text "false" turns off whatever can be off, and "true" turns it on', () => {
  const all = (text: string) =>
    read(
      Object.fromEntries(
        ['keyboard', 'swipe', 'animation', 'fit', 'disabled', 'no-undo'].map((name) => [
          name,
          text,
        ]),
      ),
    );
  expect(all('False')).toMatchObject({
    keyboard: 'none',
    swipe: 'none',
    animation: 0,
    fit: 'none',
    disabled: false,
    noUndo: false,
  });
  expect(all('true')).toMatchObject({
    keyboard: 'focus',
    swipe: 'board',
    animation: 150,
    fit: 'contain',
    disabled: true,
    noUndo: true,
  });
  expect(read({ target: 'false' }).rules.target).toBeNull();
});

test('the attributes of the view are read', () => {
  expect(
    read({ theme: 'Dark', keyboard: 'page', swipe: 'root', animation: '300ms' }),
  ).toMatchObject({
    theme: 'dark',
    keyboard: 'page',
    swipe: 'root',
    animation: 300,
  });
});

test.each([
  [{ rows: '9' }, 'rows must be a whole number from 2 to 8, but it is 9.'],
  [{ columns: '4x4' }, 'columns must be a number, but it is "4x4".'],
  [{ rows: 'none' }, 'rows must be a number, but it is "none".'],
  [{ merge: 'Original' }, 'merge must be "chain" or "classic", but it is "Original".'],
  [{ merge: 'false' }, 'merge must be "chain" or "classic", but it is "false".'],
  [{ 'four-chance': '10' }, 'four-chance must be a number from 0 to 1, but it is 10.'],
  [{ target: '1' }, 'target must be "none" or a whole number'],
  [{ target: 'true' }, 'target must be "none" or a number, but it is "true".'],
  [{ theme: 'black' }, 'theme must be "inherit" or "system" or "light" or "dark"'],
  [{ animation: '-1' }, 'animation must be milliseconds from 0 up, or "none", but it is "-1".'],
  [{ seed: 'x'.repeat(1001) }, 'up to 1000 characters'],
  [{ 'move-limit': '0' }, 'move-limit must be a whole number from 1'],
  [{ board: '2 x / 0 0' }, 'board must be rows of numbers, as in "2 0 / 0 4", but it is "2 x'],
  [{ board: '2 3 / 0 0' }, 'board[0][1] must be 0 or a power of two'],
  [{ board: '2 0 / 0 0', obstacles: '0,0' }, 'is an obstacle'],
  [{ obstacles: '0,1 2' }, 'obstacles must be rows and columns, as in "0,1 2,2", but it is'],
  [{ obstacles: '0,1 1,0' }, /^obstacles must not split the board/],
  [{ 'new-tiles': '3:1' }, 'A key of new-tiles must be a power of two'],
])('a wrong attribute is named (%#)', (attributes, message) => {
  expect(() => read(attributes)).toThrow(message);
});

test('the manifest describes every attribute, member and event', () => {
  const described = (name: string) => ({ name, description: expect.stringMatching(/\.$/) });
  const members = [...propertyNames, 'messages', 'move', 'undo', 'redo', 'restart'];
  expect(createManifest().modules[0]?.declarations).toMatchObject([
    {
      tagName: 'game-2048',
      attributes: propertyNames.map(attributeOf).map(described),
      members: members.map(described),
      events: ['move', 'win', 'lose', 'discard'].map(described),
      cssProperties: expect.arrayContaining([{ name: '--g2048-board' }]),
    },
  ]);
});
