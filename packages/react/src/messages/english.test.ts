// @vitest-environment node
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { simplifiedChinese } from './chinese.js';
import { english } from './english.js';

test('the manual lists every key with its English', () => {
  const manual = readFileSync(new URL('../../../../docs/messages.md', import.meta.url), 'utf8');
  const listed = [...manual.matchAll(/^\| (`[^|]+)\| (.+?) +\|/gm)].flatMap(([, cell, text]) => {
    const keys = cell!.match(/[\w-]+/g)!;
    return keys.map((key, index) => [key, keys.length > 1 ? text!.split(', ')[index] : text]);
  });
  expect(Object.fromEntries(listed)).toEqual(english);
});

test('the Chinese has the placeholders of the English', () => {
  const placeholdersOf = (messages: object) =>
    Object.fromEntries(
      Object.entries(messages).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]),
    );
  expect(placeholdersOf(simplifiedChinese)).toEqual(placeholdersOf(english));
});
