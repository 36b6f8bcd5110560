import { expect, test } from 'vitest';
import { recorded } from '../../test/recorded.js';
import { fakeStorage } from '../../test/support.js';
import { pickLanguage } from '../locales/index.js';
import { changeSettings, storedSettings } from './settings.js';

const key = 'g2048-site:settings';

test("the first release's settings open", () => {
  fakeStorage(recorded.storage);
  expect(storedSettings.read()).toEqual({
    theme: 'dark',
    language: 'en',
    merge: 'classic',
    size: 8,
    speed: 'normal',
    animation: 'normal',
    sound: false,
    letterKeys: true,
  });
});

test('a missing setting has its default', () => {
  fakeStorage({ [key]: '{"version":1,"size":5}' });
  expect(storedSettings.read()).toMatchObject({ size: 5, merge: 'chain', language: 'auto' });
});

test.each(['"size":9', '"theme":"sepia"', '"language":null', '"merge":1', '"speed":[]'])(
  'settings with %s are left alone',
  (field) => {
    const text = `{"version":1,${field}}`;
    const { items } = fakeStorage({ [key]: text });
    changeSettings({ speed: 'fast' });
    expect(storedSettings.read()).toMatchObject({ size: 4, theme: 'system', speed: 'fast' });
    expect(items.get(key)).toBe(text);
  },
);

test.each([
  [['zh-CN', 'en'], 'zh-CN'],
  [['zh'], 'zh-CN'],
  [['fr', 'zh-Hant-TW'], 'zh-CN'],
  [['en-GB', 'zh-CN'], 'en'],
  [['de'], 'en'],
  [[], 'en'],
])('a browser that prefers %j gets %s', (preferred, language) => {
  expect(pickLanguage(preferred)).toBe(language);
});
