import { describe, expect, test } from 'vitest';
import { errorOf, level, played, valueOf } from '../../../test/support.js';
import { deserialize, serialize } from '../../index.js';

const wide = { rows: 6, columns: 6 };
const sessions = [
  played({ seed: 7 }, 0),
  played({ seed: 'daily-2026-03-14' }, 60),
  played(level('2 # 2 / . . .', { moveLimit: 9 }), 3),
  ...Array.from({ length: 20 }, (_, seed) => played({ seed, rules: wide }, 200)),
];
const inLink = (text: string) => new URL(`https://example.com/#/replay/${text}`).href;
const codeOf = (pasted: string) => errorOf(deserialize(pasted)).code;
const without = (text: string, ...places: number[]) =>
  [...text].filter((_, place) => !places.includes(place)).join('');
const underscoresIn = (text: string) => Array.from(text.matchAll(/_/g), ({ index }) => index);

describe.each<[string, (text: string) => string]>([
  ['each -- as an em dash', (text) => text.replaceAll('--', '—')],
  ['each -- as an en dash', (text) => text.replaceAll('--', '–')],
  ["TeX's dashes", (text) => text.replaceAll('---', '—').replaceAll('--', '–')],
  ['those the other way round', (text) => text.replaceAll('---', '–').replaceAll('--', '—')],
  ['an en dash for a hyphen', (text) => text.replaceAll('--', '—').replace('-', '–')],
  ['hyphens that do not break', (text) => text.replaceAll('-', '\u2011')],
  ['backslashes before its underscores', (text) => text.replaceAll('_', '\\_')],
  ['its first underscores eaten', (text) => without(text, ...underscoresIn(text).slice(0, 2))],
  ['its last underscores eaten', (text) => without(text, ...underscoresIn(text).slice(-2))],
  [
    'dashes, and underscores eaten too',
    (text) => without(text, ...underscoresIn(text).slice(-2)).replaceAll('--', '—'),
  ],
])('a save with %s', (_, mangle) => {
  test('opens alone, among words and in a link', () => {
    for (const session of sessions) {
      const text = mangle(serialize(session));
      const encodedTwice = encodeURIComponent(inLink(text));
      for (const pasted of [text, `Look — ${text} – wow`, inLink(text), encodedTwice]) {
        expect(valueOf(deserialize(pasted)), pasted).toEqual(session);
      }
    }
  });

  test('is called cut short if it was cut as well, and altered if it was altered', () => {
    for (const session of sessions) {
      const text = mangle(serialize(session));
      expect(codeOf(inLink(text.slice(0, -12))), text).toBe('truncated');
      expect(codeOf(inLink(text.replace('chain', 'chaim'))), text).toBe('damaged');
    }
  });
});

test('the underscores of escapes come back, however many were eaten', () => {
  const session = played({ seed: 'a-b-c-d-e-f.g:h' }, 5);
  expect(valueOf(deserialize(serialize(session).replaceAll('_', '')))).toEqual(session);
});

test('a save is called altered if it lost more underscores than a checksum can place', () => {
  const text = serialize(played({ seed: 1, rules: { rows: 8, columns: 8 } }, 4000));
  expect(underscoresIn(text).length).toBeGreaterThan(13);
  expect(codeOf(`${text.replaceAll('_', '')} have a look`)).toBe('damaged');
});

test('a save too long to search is called altered for a single pair', () => {
  const text = serialize(played({ seed: 1, rules: { rows: 8, columns: 8 } }, 6100));
  expect(codeOf(without(text, ...underscoresIn(text).slice(-2)))).toBe('damaged');
});

test('a save is called altered wherever it lost two other characters', () => {
  const text = serialize(played({ seed: 7 }, 60));
  for (let place = text.indexOf('chain'); place < text.length - 10; place++) {
    expect(codeOf(without(text, place, place + 1)), `${place}`).toBe('damaged');
  }
});

test('a seed that looks like a checksum does not hide a cut', () => {
  const text = serialize(played({ seed: 1234567 }, 0));
  expect(codeOf(text.slice(0, text.indexOf('1234567') + 7))).toBe('truncated');
});
