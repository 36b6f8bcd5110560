import { translated } from '../settings/language.js';

export const helpText = translated(
  {
    goal: 'Each move pushes all the tiles toward one wall, and equal neighbours merge into their sum. Then a new tile appears. Reach the target tile, 2048 on a 4×4 board, before you run out of moves.',
    chain: 'A merged tile can merge again in the same move. Every merge scores 4.',
    classic: 'A tile merges at most once in a move. A merge scores the tile that it makes.',
    move: 'Move both left',
    reset: 'Take it back',
    controls: 'Controls',
    rows: [
      ['Move', 'Swipe, or use the arrow keys, WASD or HJKL.'],
      ['Undo, redo', 'U or Z undoes a move. R or Y redoes it.'],
      [
        'Hint, autoplay',
        'The bulb shows a good move, and the triangle plays for you. After either, the game sets no best score.',
      ],
      [
        'Replay',
        'The clock opens your game move by move. The left and right arrow keys step through it.',
      ],
    ],
    privacy:
      'Your games stay in this browser, and the site works offline after the first visit. 2048 was created by Gabriele Cirulli.',
  },
  {
    goal: '每走一步，所有方块都会滑向同一侧，相邻且相同的方块合并为两者之和，随后出现一个新方块。在无路可走之前合成目标方块即可获胜，4×4 棋盘的目标是 2048。',
    chain: '合并出的方块在同一步里还能继续合并。每次合并得 4 分。',
    classic: '每个方块一步最多合并一次。得分等于合并出的方块。',
    move: '一起向左移',
    reset: '还原',
    controls: '操作',
    rows: [
      ['移动', '滑动屏幕，或使用方向键、WASD、HJKL。'],
      ['撤销、重做', '按 U 或 Z 撤销，按 R 或 Y 重做。'],
      ['提示、自动玩', '灯泡按钮给出一步好棋，三角按钮替你玩。用过之后，这一局不再计入最高分。'],
      ['回放', '时钟按钮可以逐步回看这一局，左右方向键可单步前进或后退。'],
    ],
    privacy:
      '你的对局只保存在这个浏览器里，首次访问后即可离线游玩。2048 由 Gabriele Cirulli 创作。',
  },
);
