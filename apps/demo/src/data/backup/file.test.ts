import { expect, test } from 'vitest';
import { backupOf } from '../../../test/backups.js';
import { playOut } from '../../../test/support.js';
import { readBackup } from './file.js';

const text = backupOf(playOut({ seed: 1 }).slice(0, 1), { settings: '{"version":1}' });
const read = (content: string) => readBackup(new Blob([content]));

test.each([
  ['a byte order mark', `\ufeff${text}`],
  ['Windows line ends', text.replaceAll('\n', '\r\n')],
  ['no white space', JSON.stringify(JSON.parse(text))],
])('a file with %s is the same file', async (_, variant) => {
  expect(await read(variant)).toEqual(await read(text));
  expect(await read(variant)).toMatchObject({ games: [{ id: 'game-0' }] });
});

test('a file that is cut anywhere after its name is damaged', async () => {
  for (let end = text.indexOf(','); end < text.length; end++) {
    expect(await read(text.slice(0, end))).toBe('damaged');
  }
});

test.each([
  [' \n', 'empty'],
  ['null', 'foreign'],
  ['score,tile\n4,2', 'foreign'],
  ['{"format":"g2048-site","version":1}', 'damaged'],
  ['{"format":"g2048-site","version":2}', 'damaged'],
  ['{"format":"g2048-site","version":3}', 'newer'],
])('%j is %s', async (content, problem) => {
  expect(await read(content)).toBe(problem);
});

test('a huge file is refused unread', async () => {
  const huge = Object.defineProperty(new Blob([text]), 'size', { value: 100_000_001 });
  expect(await readBackup(huge)).toBe('tooLarge');
});
