import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyBoard, errorOf, picture, seeded, thrownBy, valueOf } from '../../test/support.js';
import { createGame, formatBoard, parseBoard, toBoard } from '../index.js';

const board = picture('2 . 2048 / . . . / . 16 4');

const tile = (x: number, y: number, value: number) => ({ position: { x, y }, value });
const originalSave = JSON.stringify({
  grid: {
    size: 3,
    cells: [
      [tile(0, 0, 2), null, null],
      [null, null, tile(1, 2, 16)],
      [tile(2, 0, 2048), null, tile(2, 2, 4)],
    ],
  },
  score: 20,
});

test.each([
  ['spaces', '2 0 2048\n0 0 0\n0 16 4'],
  ['slashes', '2 . 2048 / - - - / _ 16 4 /'],
  ['commas with empty fields', '2,,2048\n,,\n,16,4'],
  ['semicolons', '2; 0; 2048\n0; 0; 0\n0; 16; 4'],
  ['tabs with an empty row', '2\t\t2048\n\t\t\n\t16\t4\n'],
  ['an indent of tabs', '\t2 0 2048\n\t0 0 0\n\t\n\t0 16 4'],
  ['bars', '2|0|2048\n0|0|0\n0|16|4'],
  ['bars as borders', '| 2 |  | 2048 |\n|   |   |   |\n| | 16 | 4 |'],
  ['drawn borders', '+--+--+\n|2|.|2048|\n+--+--+\n|-|-|-|\n+--+--+\n|.|16|4|\n+--+--+'],
  ['box drawing', '┌─┬─┐\n│2│ │2048│\n│ │ │ │\n│ │16│4│\n└─┴─┘'],
  ['a Markdown table', '| a | b | c |\n|---|---|---|\n|2|0|2048|\n|0|0|0|\n|0|16|4|'],
  ['a code fence', '```\n2 0 2048\n0 0 0\n0 16 4\n```'],
  ['JSON', JSON.stringify(board)],
  ['indented JSON', JSON.stringify(board, null, 2)],
  ['JSON with nulls below a title', 'Board:\n[[2,null,2048],[null,null,null],[null,16,4]]'],
  ['a JavaScript literal', '[\n  [2, 0, 2048],\n  [0, 0, 0],\n  [0, 16, 4],\n];'],
  ['NumPy', '[[   2    0 2048]\n [   0    0    0]\n [   0   16    4]]'],
  ['CRLF, a byte-order mark and blank lines', '\ufeff\r\n2 0 2048\r\n\r\n0 0 0\r\n0 16 4\r\n'],
  ['comments', '#\n# size 3 3\n#2048 puzzle\n2 0 2048\n0 0 0\n0 16 4'],
  ['a title', 'My 2048 game\n2 0 2048\n0 0 0\n0 16 4'],
  ['a title that starts with a number', '2048 puzzle\n2 0 2048\n0 0 0\n0 16 4'],
  ['a title with a size', 'Board 3x3\n2 0 2048\n0 0 0\n0 16 4'],
  ['a title with a date', 'Saved 25/12/2026\n2 0 2048 / 0 0 0 / 0 16 4'],
  ['a Chinese title and full-width text', '我的棋盘\n２，０，２０４８\n０、０、０\n０　１６　４'],
  ['quoted fields and thousands', '"2","","2,048"\n"","",""\n"","16","4"'],
  ["a spreadsheet's decimals", '2.0,0.0,2048.0\n0,0,0\n0,16.00,4'],
  ["the original game's save", originalSave],
  ['that save as a console shows it', JSON.stringify(originalSave)],
])('reads %s', (_, text) => {
  expect(valueOf(parseBoard(text))).toEqual(board);
});

test.each([
  ['2 4\n8 3', 'bad-cell', 1, 1],
  ['2 -4\n8 2', 'bad-cell', 0, 1],
  ['2 3²\n8 2', 'bad-cell', 0, 1],
  ['2 0x10\n8 2', 'bad-cell', 0, 1],
  ['2 4 x 8\n0 0 0 0\n0 0 0 0', 'bad-cell', 0, 2],
  ['x x x 2\n2 4 2 4\n4 2 4 2', 'bad-cell', 0, 0],
  ['2 four 8 8\n0 0 0 0\n0 0 0 0', 'bad-cell', 0, 1],
  ['2 4\n4 2\nThe end', 'bad-cell', 2, 0],
  ['#DIV/0!,0,4\n2,4,8\n0,0,2', 'bad-cell', 0, 0],
  ['#### 0 4\n2 4 8\n0 0 2', 'bad-cell', 0, 0],
  ['None None\n2 4\n4 2', 'bad-cell', 0, 0],
  ['2 4\n-- --\n4 2', 'bad-cell', 1, 0],
  ['2 4 8\n2 4', 'ragged', 1, 2],
  ['2,0,\n0,4,', 'ambiguous', 0, 2],
  ['2,0\n0,4\n,', 'ambiguous', 2, 0],
  ['| | |\n|---|---|\n|2|4|\n|4|2|', 'ambiguous', 0, 0],
])('%j is %s at row %i, column %i', (text, code, row, column) => {
  expect(errorOf(parseBoard(text))).toEqual({
    code,
    row,
    column,
    message: expect.stringContaining(`Row ${row + 1}, column ${column + 1}:`),
  });
});

test.each([
  ['', 'not-a-board'],
  ['hello there', 'not-a-board'],
  [undefined, 'not-a-board'],
  ['[[2,0],[0,2],[4,', 'not-a-board'],
  [originalSave.slice(0, 150), 'not-a-board'],
  ['{"grid":{"cells":[[1,2],[3,4]]}}', 'not-a-board'],
  ['2 2 4 8', 'bad-size'],
  ['2 2\n'.repeat(9), 'bad-size'],
  ['2 '.repeat(500_001), 'too-long'],
])('%# is refused as $1', (text, code) => {
  expect(errorOf(parseBoard(text as string)).code).toBe(code);
});

test('formatBoard aligns the columns, and refuses what is no board', () => {
  expect(formatBoard(picture('2 . / 128 16'))).toBe('  2   .\n128  16');
  expect(thrownBy(() => formatBoard(picture('2 3 / . .'))).code).toBe('invalid-board');
});

test('any board comes back from formatBoard, and from any mix of spellings', () => {
  const spelling = fc.tuple(
    fc.constantFrom(' ', ',', ', ', ';', '\t', '|', ' | ', '，'),
    fc.constantFrom('\n', '\r\n', '\n\n', ' / '),
    fc.constantFrom('0', '.', '-', '_'),
  );
  fc.assert(
    fc.property(anyBoard, spelling, (board, [between, rowEnd, empty]) => {
      const typed = board.map((row) => row.map((value) => value || empty).join(between));
      expect(valueOf(parseBoard(typed.join(rowEnd)))).toEqual(board);
      expect(valueOf(parseBoard(formatBoard(board)))).toEqual(board);
    }),
    seeded(500),
  );
});

test('any text gives an error or a board that can be played', () => {
  const unit = fc.constantFrom(...'2222440  \n\n\t,,;|/.-_[]{}"x１'.split(''));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 14 }), (text) => {
      const result = parseBoard(text);
      if (result.ok) expect(toBoard(createGame({ board: result.value }))).toEqual(result.value);
      else expect(result.error.message).not.toBe('');
    }),
    seeded(5000),
  );
});
