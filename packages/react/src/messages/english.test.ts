// @vitest-environment node
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { english } from './english.js';

test('the manual lists every key with its English', () => {
  const manual = readFileSync(new URL('../../../../docs/messages.md', import.meta.url), 'utf8');
  const listed = [...manual.matchAll(/^\| (`[^|]+)\| (.+?) +\|/gm)].flatMap(([, cell, text]) => {
    const keys = cell!.match(/[\w-]+/g)!;
    return keys.map((key, index) => [key, keys.length > 1 ? text!.split(', ')[index] : text]);
  });
  expect(Object.fromEntries(listed)).toEqual(english);
});
