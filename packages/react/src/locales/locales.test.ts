// @vitest-environment node
import { expect, test } from 'vitest';
import { moveLetters, undoLetters } from '../input/describe-keys.js';
import * as locales from './index.js';

const languages = Object.entries(locales);

const placeholdersOf = (messages: object) =>
  Object.fromEntries(
    Object.entries(messages).map(([key, text]) => [key, text.match(/\{\w*\}?/g)?.sort()]),
  );

test('there are ten languages, and no two are alike', () => {
  expect(new Set(languages.map(([, messages]) => messages.restartQuestion)).size).toBe(10);
});

test.each(languages)('%s has the keys and the placeholders of the English', (_, messages) => {
  expect(placeholdersOf(messages)).toStrictEqual(placeholdersOf(locales.english));
  expect(Object.values(messages)).not.toContain('');
});

test.each(languages)("in %s, the keys' letters can become the player's own", (_, messages) => {
  expect(messages.moveKeys.match(moveLetters)).toEqual(['WASD', 'HJKL']);
  expect(messages.undoKeys.match(undoLetters)).toEqual(['U', 'R']);
});
