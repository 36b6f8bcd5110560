// @vitest-environment node
import { createSession } from '@2048/core';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Game2048 } from '../index.js';

const count = (html: string, text: string) => html.split(text).length - 1;

test.each([
  ['a seed', { seed: 1 }, 2],
  ['a session', { session: createSession({ rules: { rows: 3 } }) }, 2],
  ['no seed', {}, 0],
  ['storage', { seed: 1, storageKey: 'k' }, 0],
])('with %s, a server with no DOM sends the same HTML each time', (_, options, tiles) => {
  const props = 'session' in options ? options : { ...options, rules: { rows: 3 } };
  const html = renderToString(<Game2048 {...props} keyboard="page" />);
  expect(count(html, 'data-part="tile"')).toBe(tiles);
  expect(count(html, 'role="gridcell"')).toBe(12);
  expect(renderToString(<Game2048 {...props} keyboard="page" />)).toBe(html);
});
