import { describe, expect, test } from 'vitest';
import { directions, picture } from '../../test/support.js';
import { chainRules, classicRules, slide, type Direction } from '../index.js';

/** A board whose first line, read from the wall that `direction` pushes toward, is `line`. */
function against(direction: Direction, line: number[]) {
  const cells = direction === 'right' || direction === 'down' ? [...line].reverse() : line;
  return direction === 'left' || direction === 'right'
    ? [cells, cells.map(() => 0)]
    : cells.map((value) => [value, 0]);
}

describe.each(directions)('moving %s', (direction) => {
  test.each([
    ['0 4 8 8', '4 16 0 0', 4, '4 16 0 0', 16],
    ['2 2 4 8', '16 0 0 0', 12, '4 4 8 0', 4],
    ['8 2 2 4', '16 0 0 0', 12, '8 4 4 0', 4],
    ['8 2 2 0', '8 4 0 0', 4, '8 4 0 0', 4],
    ['2 2 2 2', '8 0 0 0', 12, '4 4 0 0', 8],
    ['2 2 4 4', '8 4 0 0', 8, '4 8 0 0', 12],
    ['4 2 2 4', '8 4 0 0', 8, '4 4 4 0', 4],
    ['4 4 4 0', '8 4 0 0', 4, '8 4 0 0', 8],
    ['0 4 8 16', '4 8 16 0', 0, '4 8 16 0', 0],
    ['2 8 4 0', '2 8 4 0', 0, '2 8 4 0', 0],
    ['1024 1024 2048 0', '4096 0 0 0', 8, '2048 2048 0 0', 2048],
    ['32768 32768 65536 0', '131072 0 0 0', 8, '65536 65536 0 0', 65536],
  ])(
    '%s becomes %s for %i, or classic %s for %i',
    (line, chain, points, classic, classicPoints) => {
      const board = (text: string) => against(direction, picture(text)[0]!);
      const moved = line !== chain;
      expect(slide(board(line), direction)).toEqual({ board: board(chain), score: points, moved });
      expect(slide(board(line), direction, classicRules)).toEqual({
        board: board(classic),
        score: classicPoints,
        moved,
      });
    },
  );
});

/** The rule as it is worded: merge the pair nearest the wall, then look again. */
function literally(line: number[], chains: boolean) {
  const values = line.filter(Boolean);
  let score = 0;
  for (let from = 0; ;) {
    const at = values.findIndex((value, index) => index >= from && value === values[index + 1]);
    if (at < 0) break;
    values.splice(at, 2, values[at]! * 2);
    score += chains ? 4 : values[at]!;
    from = chains ? 0 : at + 1;
  }
  return { line: line.map((_, index) => values[index] ?? 0), score };
}

function allLines(length: number, values: number[]): number[][] {
  if (length === 0) return [[]];
  return allLines(length - 1, values).flatMap((line) => values.map((value) => [...line, value]));
}

function compareWithWording(lines: number[][]) {
  const wrong: string[] = [];
  let differing = 0;
  for (const line of lines) {
    const [chain, classic] = [chainRules, classicRules].map((rules) => {
      const { board, score } = slide(against('left', line), 'left', rules);
      const expected = literally(line, rules === chainRules);
      if (`${board[0]}` !== `${expected.line}` || score !== expected.score) wrong.push(`${line}`);
      return `${board[0]}`;
    });
    if (chain !== classic) differing++;
  }
  return { wrong, differing };
}

test('all four-cell lines follow the wording, and 501 end differently under the two rules', () => {
  const lines = allLines(4, [0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048]);
  expect(lines).toHaveLength(20_736);
  expect(compareWithWording(lines)).toEqual({ wrong: [], differing: 501 });
});

test('seven-cell lines follow the wording too', () => {
  expect(compareWithWording(allLines(7, [0, 2, 4, 8])).wrong).toEqual([]);
});
