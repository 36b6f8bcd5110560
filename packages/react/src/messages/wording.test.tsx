import { renderHook } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { english, german, japanese } from '../locales/index.js';
import { useWording } from './wording.js';

const wordingIn = (locale: string) =>
  renderHook(() => useWording(undefined, locale)).result.current;

afterEach(() => void vi.restoreAllMocks());

test.each([
  ['de', '12.345'],
  ['de_DE', '12.345'],
  [' DE-de ', '12.345'],
  ['de_DE.UTF-8', '12.345'],
  ['de_DE@euro', '12.345'],
  ['en_US', '12,345'],
  ['', '12,345'],
  ['tlh', '12,345'],
])('the locale "%s" writes %s', (locale, text) => {
  const warn = vi.spyOn(console, 'warn');
  expect(wordingIn(locale).say('result', { score: 12345 })).toBe(`Score: ${text}`);
  expect(warn).not.toHaveBeenCalled();
});

test('a locale that is no language tag is named in a warning', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  expect(wordingIn('de, en;q=0.9').number(12345)).toBe('12,345');
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('it is "de, en;q=0.9"'));
});

test.each([
  ['en', undefined, '4, 8, and 16'],
  ['de', german, '4, 8 und 16'],
  ['ja', japanese, '4、8、16'],
  ['de', english, '4, 8, and 16'],
])('a list is joined in the language of its sentence (%s, %#)', (locale, messages, text) => {
  const { list } = renderHook(() => useWording(messages, locale)).result.current;
  expect(list(['4', '8', '16'], 'conjunction')).toBe(text);
});

test('short numbers count in units of 1024', () => {
  const values = [512, 1024, 65536, 524288, 2 ** 20, 2 ** 39, 2 ** 52];
  const texts = [undefined, '1k', '64k', '512k', '1M', '512G', '4P'];
  expect(values.map(wordingIn('en').short)).toEqual(texts);
  expect(wordingIn('ar-EG').short(16384)).toBe('١٦k');
});
