// Ways in which programs and people print a board, for tests of parseBoard.
type Board = readonly (readonly number[])[];
type Style = (board: Board, empty: string) => string;

const rowsOf = (board: Board, empty: string, between: string, width = 0) =>
  board.map((row) => row.map((value) => String(value || empty).padStart(width)).join(between));

const lines =
  (between: string, { before = '', after = '', width = 0 } = {}): Style =>
  (board, empty) =>
    rowsOf(board, empty, between, width)
      .map((row) => before + row + after)
      .join('\n');

/** Fills a pattern in which ROWS stands for the rows, each printed as `row` with its CELLS. */
const code =
  (whole: string, row: string, betweenRows = ', ', between = ', '): Style =>
  (board, empty) => {
    const rows = rowsOf(board, empty, between).map((cells) => row.replace('CELLS', cells));
    return whole.replace('ROWS', rows.join(betweenRows));
  };

const boxes =
  (above: number, below: number): Style =>
  (board, empty) => {
    const rule = `+${'------+'.repeat(board[0]!.length)}\n`;
    const padding = `|${'      |'.repeat(board[0]!.length)}\n`;
    const rows = rowsOf(board, empty, '|', 6).map(
      (row) => `${padding.repeat(above)}|${row}|\n${padding.repeat(below)}`,
    );
    return rule + rows.join(rule) + rule;
  };

const markdown =
  (rule: string, header?: (column: number) => string): Style =>
  (board, empty) => {
    const rows = rowsOf(board, empty, ' | ');
    if (header) rows.unshift(board[0]!.map((_, column) => header(column)).join(' | '));
    rows.splice(1, 0, board[0]!.map(() => rule).join(' | '));
    return rows.map((row) => `| ${row} |`).join('\n');
  };

const numbered =
  (between: string, corner: string, width: number): Style =>
  (board, empty) => {
    const header = board[0]!.map((_, column) => String(column).padStart(width)).join(between);
    const rows = rowsOf(board, empty, between, width).map((row, index) => index + between + row);
    return [corner + between + header, ...rows].join('\n');
  };

/** Styles whose separators show each cell, even a blank one. */
export const separatedStyles: Record<string, Style> = {
  csv: lines(','),
  semicolons: lines(';'),
  tabs: lines('\t'),
  'framed bars': lines(' | ', { before: '| ', after: ' |', width: 5 }),
  'bars between cells': lines(' | ', { width: 5 }),
  'cells in brackets': lines('][', { before: '[', after: ']', width: 1 }),
  boxes: boxes(0, 0),
  'boxes two lines high': boxes(1, 0),
  'boxes three lines high': boxes(1, 1),
  Markdown: markdown('---'),
  'Markdown with names': markdown(':-:', (column) => `Col ${column + 1}`),
  'Markdown with numbers': markdown('-', (column) => String(column + 1)),
  'Markdown with a blank header': markdown('---', () => ''),
  'Markdown with single dashes': markdown('-'),
  "pandas' CSV": numbered(',', '', 0),
  'aligned in a frame': lines(' ', { before: '|', after: ' |', width: 6 }),
};

/** Styles that need every empty cell written out. */
export const writtenStyles: Record<string, Style> = {
  spaces: lines(' '),
  aligned: lines(' ', { width: 6 }),
  quoted: lines(' ', { before: '> > ' }),
  'a comment': lines(' ', { before: '// ' }),
  'Chinese commas': lines('，'),
  slashes: code('ROWS', 'CELLS', ' / ', ' '),
  'a list on each line': lines(', ', { before: '[', after: ']' }),
  JSON: code('{"score": 16, "board": [ROWS], "size": [4, 4]}', '[CELLS]'),
  NumPy: code('array([ROWS], dtype=int32)', '[CELLS]', ',\n       '),
  tuples: code('board = (ROWS)', '(CELLS)'),
  C: code('int board[4][4] = {\n  ROWS\n};', '{CELLS}, // a row', '\n  '),
  Java: code('var board = List.of(ROWS);', 'List.of(CELLS)'),
  Rust: code('let board: Vec<Vec<u32>> = vec![ROWS];', 'vec![CELLS]'),
  Go: code('[ROWS]', '[CELLS]', ' ', ' '),
  MATLAB: code('A = [ROWS];', 'CELLS', '; ', ' '),
  R: code('m <- rbind(ROWS)', 'c(CELLS)'),
  pandas: numbered(' ', ' ', 6),
};

export const surroundings = [
  'BOARD',
  'Score: 2048 Turns: 64\n\nBOARD\n\nAny ideas?',
  'Stuck again :(\nBOARD\nShould I go left, or is that a mistake?',
  '```text\nBOARD\n```',
  '我的棋盘：\nBOARD\n下一步怎么走？',
];
