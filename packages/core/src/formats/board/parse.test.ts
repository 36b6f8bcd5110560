import fc from 'fast-check';
import { expect, test } from 'vitest';
import { separatedStyles, surroundings, writtenStyles } from '../../../test/board-styles.js';
import {
  anyBoard,
  errorOf,
  picture,
  played,
  seeded,
  thrownBy,
  valueOf,
} from '../../../test/support.js';
import { createGame, formatBoard, parseBoard, toBoard } from '../../index.js';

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
  ['a title of numbers above rows in brackets', 'Day 4 2\n[2 0 2048]\n[0 0 0]\n[0 16 4]'],
  ['a title with a size', 'Board 3x3\n2 0 2048\n0 0 0\n0 16 4'],
  ['a title with a date', 'Saved 25/12/2026\n2 0 2048 / 0 0 0 / 0 16 4'],
  ['a Chinese title and full-width text', '我的棋盘\n２，０，２０４８\n０、０、０\n０　１６　４'],
  ['quoted fields and thousands', '"2","","2,048"\n"","",""\n"","16","4"'],
  ["a spreadsheet's decimals", '2.0,0.0,2048.0\n0,0,0\n0,16.00,4'],
  ['a size in brackets', 'Board (3 x 3)\n2 0 2048\n0 0 0\n0 16 4'],
  ['a title that is a word for nothing', 'Empty\n2 0 2048\n0 0 0\n0 16 4'],
  ['lists between slashes', '[[2,0,2048] / [0,0,0] / [0,16,4]]'],
  ['scientific notation', '2E+00 0E+00 2.048E+03\n0 0 0\n0 1.6e1 4'],
  ['a first row with None', '2 None 2048\nNaN nil N/A\nx 16 4'],
  ['shortened tiles', '2 . 2k\n. . .\n. 2^4 4'],
  ['a flat list', 'let cells: [u32; 9] = [2, 0, 2048, 0, 0, 0, 0, 16, 4,];'],
  ['a flat list that is wrapped', '[2 0 2048 0 0 0 0\n 16 4]'],
  ['a flat row without brackets', 'Board: 2,0,2048,0,0,0,0,16,4,'],
  [
    'a flat list by rows in R',
    'matrix(c(2L, 0L, 2048L, 0L, 0L, 0L, 0L, 16L, 4L), 3, byrow = TRUE)',
  ],
  ["R's print", '     [,1] [,2] [,3]\n[1,] 2 NA 2048\n[2,] NA NA NA\n[3,] NA 16 4'],
  ["Julia's print", '3×3 Matrix{Int64}:\n 2   0  2048\n 0   0     0\n 0  16     4'],
  ['a tensor', "tensor([[2., 0., 2.0480e+03],\n [0., 0., 0.],\n [0., 16., 4.]], device='cuda:0')"],
  ['typed arrays', 'new int[][]{new int[]{2,0,2048}, new int[]{0,0,0}, new int[]{0,16,4}}'],
  [
    'optional values',
    '[[Some(2), None, Some(2048)], [None, None, None], [None, Some(16), Some(4)]]',
  ],
  ['a list of strings', '["2 0 2048", "0 0 0", "0 16 4"]'],
  ['a string with escapes', '"2 0 2048\\n0 0 0\\n0 16 4"'],
  ['a list beside coordinates', '{"free": [[0,1],[1,0]], "board": [[2,0,2048],[0,0,0],[0,16,4]]}'],
  ["a browser's console", '0: (3) [2, 0, 2048]\n1: (3) [0, 0, 0]\n2: (3) [0, 16, 4]\nlength: 3'],
  ['console.table', '│(index)│0│1│2│\n├─┼─┤\n│0│2│0│2048│\n│1│0│0│0│\n│2│0│16│4│'],
  ['numbered rows', '第1行：2 0 2048\n第2行：0 0 0\n第3行：0 16 4'],
  ['rows named in words', 'Top: 2 0 2048\nMiddle: 0 0 0\nBottom: 0 16 4'],
  ['rows named without colons', '1st row 2 0 2048\n2nd row 0 0 0\nlast row 0 16 4'],
  ['rows named on one line', 'row one: 2 0 2048, row two: 0 0 0, row three: 0 16 4.'],
  ['rows named in bold', '**Row 1:** 2 0 2048\n**Row 2:** 0 0 0\n**Row 3:** 0 16 4'],
  ['rows named in Chinese', '第一排 2、0、2048\n第二排 0、0、0\n第三排 0、16、4'],
  ['row labels in a spreadsheet', '\t1\t2\t3\nZeile 1\t2\t\t2048\nZeile 2\t\t\t\nZeile 3\t\t16\t4'],
  [
    'padded row labels below a title',
    'Game\t\t\t\n\t\t\t\n Row 1 \t 2 \t\t 2048\n Row 2 \t\t\t\n Row 3 \t\t 16 \t 4',
  ],
  ['row labels in a table', '||A|B|C|\n|-|-|-|-|\n|Row 1|2||2048|\n|Row 2||||\n|Row 3||16|4|'],
  ['slashes between cells', '2 / 0 / 2048\n0 / 0 / 0\n0 / 16 / 4'],
  ['slashes between cells on one line', '2/0/2048, 0/0/0, 0/16/4'],
  ["the game's name as a title", '2048\n\n2,,2048\n,,\n,16,4'],
  ['a label on the first row', 'Board: 2 0 2048\n0 0 0\n0 16 4'],
  ["a page's score", 'SCORE\n128\nBEST\n512\n2 0 2048\n0 0 0\n0 16 4\nGame over!'],
  ['a row quoted in a question', '2 0 2048\n0 0 0\n0 16 4\n\nIs 0 16 4 a good row?'],
  ['a fence on the same lines', '```2 0 2048\n0 0 0\n0 16 4```'],
  ['rows that end in semicolons', '2，0，2048；0，0，0；0，16，4。'],
  ['decimal commas', '2,0;0,0;2048,0\n0,0;0,0;0,0\n0,0;16,0;4,0'],
  ['bars only between cells', ' 2 |    | 2048\n   |    |\n   | 16 |    4'],
  ["a terminal's colours", '\u001b[33m2\u001b[0m 0 2048\n0 0 0\n0 16 4'],
  ['Markdown with single dashes', '| a | b | c |\n|-|-|-|\n|2|-|2048|\n|-|-|-|\n|-|16|4|'],
  ['a tab after every cell', '2\t0\t2048\t\n0\t0\t0\t\n0\t16\t4\t\n'],
  ['a comma after every cell', '2, 0, 2048, \n0, 0, 0, \n0, 16, 4, '],
  ['empty rows around the cells', 'Puzzle,,\n,,\n2,0,2048\n0,0,0\n0,16,4\n,,'],
  ['bullets', '- 2 0 2048\n- 0 0 0\n- 0 16 4'],
  ['bullets before tabs', '• 2\t\t2048\n• \t\t\n• \t16\t4'],
  ['a title of numbers above rows on one line', 'Day 4, try 2\n[2 0 2048] / [0 0 0] / [0 16 4]'],
  ['a name before every line', '<me> 2 . 2048\n<me> . . .\n<me> . 16 4'],
  ['named rows and columns', ',c0,c1,c2\nr0,2,0,2048\nr1,0,0,0\nr2,0,16,4'],
  ['a size alone', '3x3\n2 0 2048\n0 0 0\n0 16 4'],
  ["Ruby's lists of words", '[%w[2 0 2048], %w[0 0 0], %w[0 16 4]]'],
  ['values in wrappers', '[[Some(\n2,\n), Optional.empty, Optional[2048]], [0, 0, 0], [0, 16, 4]]'],
  ["the original game's save", originalSave],
  ['that save as a console shows it', JSON.stringify(originalSave)],
])('reads %s', (_, text) => {
  expect(valueOf(parseBoard(text))).toEqual(board);
});

test.each([
  ['2 4\n8 3', 'bad-cell', 1, 1],
  ['2 2\n<b>3 0', 'bad-cell', 1, 0],
  ['2 4\n4 2\n\n  8', 'ragged', 2, 1],
  ['2 -4\n8 2', 'bad-cell', 0, 1],
  ['2 3²\n8 2', 'bad-cell', 0, 1],
  ['2 0x10\n8 2', 'bad-cell', 0, 1],
  ['2 4 y 8\n0 0 0 0\n0 0 0 0', 'bad-cell', 0, 2],
  ['o o o 2\n2 4 2 4\n4 2 4 2', 'bad-cell', 0, 0],
  ['2,4,2,4\n4,2,4,2\n2,,,maybe 4', 'bad-cell', 2, 3],
  ['[2][4][2][4]\n[4][2][4][2]\n[0][0][0][maybe 4]', 'bad-cell', 2, 3],
  ['  |  |  | l6\n2 | 4 | 2 | 4\n4 | 2 | 4 | 2', 'bad-cell', 0, 3],
  ['LOG [2, 4, 2, 4]\nLOG [4, 2, 4, 2]\nLOG [0, 0, 0, ?]', 'bad-cell', 2, 3],
  ['\t\t\tl6\n2\t4\t2\t4\n4\t2\t4\t2', 'bad-cell', 0, 3],
  ['2 4 8\n4 2 8\n2 4 8 or so', 'bad-cell', 2, 3],
  ['4\t2\t\n8\t\t\n\t\t\nl6\t\t', 'bad-cell', 3, 0],
  ['top: empty\nmiddle: 0 2 2\nbottom: 4 4 8', 'ragged', 1, 1],
  ['2 four 8 8\n0 0 0 0\n0 0 0 0', 'bad-cell', 0, 1],
  ['2 4 8 / 4 2 8\n2 4 four', 'bad-cell', 2, 2],
  ['2 4\nand then\n4 2', 'bad-cell', 1, 0],
  ['[., ., 2]\n[., 4, 8]\n[., l6, .]', 'bad-cell', 2, 1],
  ['[[2, 4], [4, 2], LAST]', 'bad-cell', 2, 0],
  ['[[2, 4], [4, 2], [0, 2] * 2]', 'bad-cell', 2, 0],
  ['2.000 4\n4 2', 'bad-cell', 0, 0],
  ['3k 4\n4 2', 'bad-cell', 0, 0],
  ['    2\n2 4 8\n4 2 8', 'ragged', 1, 1],
  ['[[2, 4], [8]]', 'ragged', 1, 1],
  ['#DIV/0!,0,4\n2,4,8\n0,0,2', 'bad-cell', 0, 0],
  ['#### 0 4\n2 4 8\n0 0 2', 'bad-cell', 0, 0],
  ['void void\n2 4\n4 2', 'bad-cell', 0, 0],
  ['2 4\n-- --\n4 2', 'bad-cell', 1, 0],
  ['2 4 8\n2 4', 'ragged', 1, 2],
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
  ['2 2\n'.repeat(200_000), 'bad-size'],
  [`${'a '.repeat(20_000)}\n2 4\n4 2`, 'not-a-board'],
  ['['.repeat(900_000), 'not-a-board'],
  ['2 '.repeat(500_001), 'too-long'],
])('%# is refused as $1', (text, code) => {
  expect(errorOf(parseBoard(text as string)).code).toBe(code);
});

const square = '2 4 8\n4 8 2\n8 2 4';

test.each([
  ['1 0 2\n3 0 0\n11 5 1', 'bad-cell', 'exponents'],
  ['[0, 0, 0, 0, 1, 0, 0, 0, 2]', 'bad-cell', 'exponents'],
  ['0x0000012300a1b002ULL', 'bad-cell', 'hex-code'],
  ['0000 0123 00a1 b002', 'bad-cell', 'hex-code'],
  [`${square}\n\n${square}`, 'ambiguous', 'two-boards'],
  [`Before:\n${square}\nAfter:\n${square}`, 'ambiguous', 'two-boards'],
  ['[[2, 0], [0, 4]] -> [[0, 2], [0, 4]]', 'ambiguous', 'two-boards'],
  [`[[2, 0], [0, 4]]\n${square}`, 'ambiguous', 'two-boards'],
  ['   2   4\n       8  16', 'ambiguous', 'unclear-blanks'],
  ['- 2 0\n- 0 4\n- 4 8', 'ambiguous', undefined],
  ['2,0,\n0,4,\n4,8,', 'ambiguous', undefined],
  ['| | |\n|---|---|\n|2|4|\n|4|2|', 'ambiguous', 'unclear-row'],
  ['|2|0|4|\n|-|-|-|\n|0|4|8|', 'ambiguous', 'unclear-row'],
  ['bottom: 2 0\ntop: 4 8', 'ambiguous', 'unclear-order'],
  ['first row: 2 0 0\nthird row: 4 8 0\nsecond row: 0 0 2', 'ambiguous', 'unclear-order'],
  ['first column: 2 0\nsecond column: 4 8', 'ambiguous', 'unclear-order'],
  ['第一列：2 0\n第二列：4 8', 'ambiguous', 'unclear-order'],
  ['[[2, 0], [0, 4]], [4, 4]', 'ambiguous', 'unclear-row'],
  ['matrix(c(2, 0, 0, 4, 0, 0, 8, 0, 0), nrow = 3)', 'ambiguous', 'unclear-order'],
  ['cbind(c(2, 0), c(4, 8))', 'ambiguous', 'unclear-order'],
  ['np.array([[2, 0], [4, 8]]).T', 'ambiguous', 'unclear-order'],
  ["[2 0; 4 8]'", 'ambiguous', 'unclear-order'],
  [`np.array([${'2, 0, '.repeat(8)}]).reshape(2, 8)`, 'ambiguous', 'unclear-order'],
  ['{\n"0": [2, 0],\n"1": [4, 8]\n}', 'ambiguous', 'unclear-order'],
  ['((2, 0), (0, 2), (4,', 'not-a-board', 'brackets'],
  ['0], [0, 2], [4, 4]]', 'not-a-board', 'brackets'],
  [originalSave.slice(40), 'not-a-board', 'original-save'],
  ['2 4\n8 3', 'bad-cell', undefined],
  ['1024 2048 4096 8192', 'bad-size', undefined],
])('%j is %s, for the reason %s', (text, code, reason) => {
  const error = errorOf(parseBoard(text));
  expect({ code: error.code, reason: error.reason }).toEqual({ code, reason });
});

test.each([
  ['nested lists among words', 'Help! [[2, None, 4], [0, 8, 0]] Thanks.'],
  ["MATLAB's list", 'A = [2 0 4; 0 8 0]'],
  ['a drawn box among words', 'Help!\n+-+-+-+\n|2| |4|\n+-+-+-+\n| |8| |\n+-+-+-+'],
  ['a Markdown table', '|a|b|c|\n|---|---|---|\n|2||4|\n||8||'],
  ['nothing but rows', '2 0 4\n0 8 0'],
  ['rows in a code fence', '```\n2, -, 4\n-, 8, -\n```'],
  ['rows on one line', '2 . 4 / . 8 .'],
])('a board that is not square is read from %s', (_, text) => {
  expect(valueOf(parseBoard(text))).toEqual(picture('2 . 4 / . 8 .'));
});

test.each([
  ['2 – 0 – 4\n0 – 8 – 2\n4 – 2 – 8', 3, 5, '"-" may only separate the cells'],
  ['2 _ 4 _ 8\n4 _ 8 _ 2', 2, 5, '"_" may only separate the cells'],
  ['2 - - - 4\n- - 8 - 2\n4 - 2 - 8', 3, 5, '"-" may only separate the cells'],
  ['0 0 2\n2 4 8\n(nothing)', 2, 3, 'the text also holds "(nothing)"'],
  ['..2\n2 4 8\n4 2 8', 2, 3, 'the text also holds "..2"'],
  ['0 0 2\n----\n2 4 8', 2, 3, 'the text also holds "----"'],
  ['Next: 2 4\n2 4\n4 2', 3, 2, 'the text also holds "Next:"'],
  ['- 2, 4, 8\n- 4, 8, 2', 2, 3, 'the text also holds "-"'],
  ['+-+-+ +-+-+\n|2| | | |2|\n| |4| | |4|', 2, 5, 'the text also holds "+-+-+ +-+-+"'],
  ['2\t4\t8\t2\n\n4\t2\t4\t8\n8\t4\t2\t4', 3, 4, 'there is a gap among its rows'],
  ['2\t4\t8\t2\n4\t2\t4\t8\n8\t4\t2\t4', 3, 4, 'an empty row or column may have been trimmed off'],
  ['2\t\t8\n4\t2\t4', 2, 3, 'some cells are left blank'],
  ['2,4,8,\n4,,2,\n8,2,4,', 3, 4, 'some cells are left blank'],
  ['+---+\n|2|0|\n| | |\n|0|4|\n+---+', 3, 2, 'some cells are left blank'],
  ['• 2 4 8\n• 4 8 2\n• 8 2 4', 3, 4, `"•" may be a list's bullet`],
  ['|2|-|\n|-|-|\n|-|4|', 3, 2, "its second row may be a table's rule"],
  ['-  -\n2  0\n0  4\n-  -', 4, 2, 'both "-" and "0" would be empty cells'],
  ['2 0 | 0 2\n4 0 | 0 4', 2, 4, 'its cells are separated in different ways'],
  ['2 0     0 2\n4 0     0 4', 2, 4, 'its spaces leave room for more'],
  ['2 4     8\n4 2     2\n8 4     4\n2 8     2', 4, 3, 'its spaces leave room for more'],
  ['|  2  4    |\n|  4  8    |\n|  8  2    |', 3, 2, 'its spaces leave room for more'],
  ['0 2 0 4 8\n1 0 0 2 4\n2 0 0 0 2', 3, 4, 'the numbers along its edge were left out'],
  ['[2 0 4\n 0 8 0]', 2, 3, 'it may be one list that is wrapped'],
])('%j would be %i rows of %i cells, but %s', (text, rows, columns, doubt) => {
  expect(errorOf(parseBoard(text))).toEqual({
    code: 'ambiguous',
    row: 0,
    column: 0,
    message: expect.stringContaining(`${rows} rows of ${columns} cells, but ${doubt}.`),
  });
});

test.each([
  ['2  16  4\n128  2  8', '2 16 4 / 128 2 8'],
  ['  4 8 32 2\n  8 512 32 2', '4 8 32 2 / 8 512 32 2'],
  ['   2    4    8\n16384    8    2\n   4    2    4', '2 4 8 / 16384 8 2 / 4 2 4'],
  ['[[,8],[2,4]]', '. 8 / 2 4'],
  ['2 4\n\n8 16\n\n4 2', '2 4 / 8 16 / 4 2'],
  ['2 4\n        8 16', '2 4 / 8 16'],
])('uneven spacing in %j is only spacing', (text, expected) => {
  expect(valueOf(parseBoard(text))).toEqual(picture(expected));
});

test.each([
  ['• 2;4\n• 8;16', '2 4 / 8 16'],
  ['- , 2, 4\n- , 8, 2', '. 2 4 / . 8 2'],
  ['- 2,048\n- 4,096', '. 2048 / . 4096'],
])('a mark in %j is a bullet only if it is not set off as the cells are', (text, expected) => {
  expect(valueOf(parseBoard(text))).toEqual(picture(expected));
});

test("a spreadsheet's line that names its separator is no row", () => {
  expect(valueOf(parseBoard('sep=;\n2;0\n0;4'))).toEqual(picture('2 . / . 4'));
});

test('shortened tiles are read as games round them', () => {
  expect(valueOf(parseBoard('64k 65k 66K / 131k 1M 1k'))).toEqual(
    picture('65536 65536 65536 / 131072 1048576 1024'),
  );
});

const anyEmpty = fc.constantFrom('0', '.', '_', 'x', 'None', 'NaN');
const anySurrounding = fc.constantFrom(...surroundings);

const squareOf = (board: number[][]) =>
  board.slice(0, board[0]!.length).map((cells) => cells.slice(0, board.length));

test.each(Object.entries(writtenStyles))('any square is read as %s', (_, style) => {
  fc.assert(
    fc.property(anyBoard.map(squareOf), anyEmpty, anySurrounding, (board, empty, around) => {
      expect(valueOf(parseBoard(around.replace('BOARD', style(board, empty))))).toEqual(board);
    }),
    seeded(60),
  );
});

/** A board whose first row is nearly empty, and which may have an empty column. */
const sparseBoard = fc
  .record({ board: anyBoard, kept: fc.nat(7), emptied: fc.nat(7) })
  .map(({ board, kept, emptied }) =>
    board.map((cells, row) =>
      cells.map((value, column) => (column === emptied || (!row && column !== kept) ? 0 : value)),
    ),
  );

const allStyles = Object.entries({ ...separatedStyles, ...writtenStyles });

test.each(allStyles)('%s gives that board or an error', (name, style) => {
  let read = 0;
  const boards = fc.oneof(anyBoard, sparseBoard, anyBoard.map(squareOf), sparseBoard.map(squareOf));
  const empties = name in separatedStyles ? fc.oneof(fc.constant(''), anyEmpty) : anyEmpty;
  fc.assert(
    fc.property(boards, empties, anySurrounding, (board, empty, around) => {
      const result = parseBoard(around.replace('BOARD', style(board, empty)));
      if (!result.ok) return;
      expect(result.value).toEqual(board);
      read++;
    }),
    seeded(150),
  );
  expect(read).toBeGreaterThan(50);
});

test.each([
  ['- ', ' ', ''],
  ['• ', ', ', ''],
  ['', ',', ','],
  ['', '\t', '\t'],
])(
  'a square inside the margins %j, %j and %j is that board or an error',
  (before, between, after) => {
    const squares = sparseBoard.map(squareOf).filter((board) => board.length > 2);
    const empties = fc.constantFrom('0', '.', between === ' ' ? 'x' : '');
    let read = 0;
    fc.assert(
      fc.property(squares, empties, (board, empty) => {
        const rows = board.map(
          (row) => before + row.map((value) => value || empty).join(between) + after,
        );
        const result = parseBoard(rows.join('\n'));
        if (!result.ok) return;
        expect(result.value).toEqual(board);
        read++;
      }),
      seeded(100),
    );
    expect(read).toBeGreaterThan(30);
  },
);

test('positions that are copied from a spreadsheet and trimmed keep their rows and columns', () => {
  const outcomes = new Set<boolean>();
  for (let moves = 0; moves < 120; moves++) {
    const board = toBoard(played({ seed: moves }, moves).game);
    const copy = separatedStyles.tabs!(board, '');
    for (const text of [copy.trim(), copy.replace(/^\t+$/gm, '')]) {
      const result = parseBoard(text);
      if (result.ok) expect(result.value).toEqual(board);
      outcomes.add(result.ok);
    }
  }
  expect(outcomes.size).toBe(2);
});

test('formatBoard aligns the columns, is read back with a column of dots, and refuses what is no board', () => {
  expect(formatBoard(picture('2 . / 128 16'))).toBe('  2   .\n128  16');
  expect(valueOf(parseBoard('2 . 4\n8 . 2'))).toEqual(picture('2 . 4 / 8 . 2'));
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
      const typed = (rows: number[][], mark: string) =>
        rows.map((row) => row.map((value) => value || mark).join(between)).join(rowEnd);
      const mayBeTrimmed = between === '\t' && !board.flat().includes(0);
      if (!mayBeTrimmed) expect(valueOf(parseBoard(typed(board, '0')))).toEqual(board);
      expect(valueOf(parseBoard(typed(squareOf(board), empty)))).toEqual(squareOf(board));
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
