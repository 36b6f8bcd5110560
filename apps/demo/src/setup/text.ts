import type { TextError } from '@2048/core';
import { translated } from '../settings/language.js';

function chineseProblem({ code, row, column }: TextError): string {
  const line = `第 ${(row ?? 0) + 1} 行`;
  const cell = `${line}第 ${(column ?? 0) + 1} 列`;
  switch (code) {
    case 'bad-cell':
      return `${cell}不是有效的方块。请写 2、4、8 等，空格子写 0。`;
    case 'ragged':
      return `${line}的格数与第 1 行不同。空格子请写 0。`;
    case 'ambiguous':
      return `${cell}所在的行或列全是空白，无法确定是否属于棋盘。请删掉它，或用 0 填满。`;
    case 'bad-size':
      return '棋盘的行数和列数都必须在 2 到 8 之间。';
    case 'too-long':
      return '文字太长了。';
    default:
      return '没有找到完整的棋盘。请每行写一排方块，例如 2 0 0 4。';
  }
}

export const setupText = translated(
  {
    palette: 'Pick a tile, then tap cells',
    erase: 'Erase',
    cells: 'Cells',
    cell: (row: number, column: number, value: number) =>
      `Row ${row}, column ${column}: ${value || 'empty'}`,
    typed: 'Or paste a position',
    problem: (error: TextError) => error.message,
    play: 'Play it',
    best: 'Best move',
    clear: 'Clear',
    thinking: 'Thinking…',
    answer: (direction: string) => `Best move: ${direction}`,
    stuck: 'No move is possible here.',
  },
  {
    palette: '先选方块，再点格子',
    erase: '擦除',
    cells: '格子',
    cell: (row, column, value) => `第 ${row} 行第 ${column} 列：${value || '空'}`,
    typed: '或粘贴一个局面',
    problem: chineseProblem,
    play: '开始玩',
    best: '最佳走法',
    clear: '清空',
    thinking: '思考中…',
    answer: (direction) => `最佳走法：${direction}`,
    stuck: '这个局面无路可走。',
  },
);
