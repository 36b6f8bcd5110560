// The wording of the puzzles.

const moves = (count: number): string => (count === 1 ? '1 move' : `${count} moves`);
/** It wraps as a whole. */
const within = (limit: number | undefined): string =>
  limit ? ` in\u00a0${moves(limit).replace(' ', '\u00a0')}` : '';

export const puzzlesEn = {
  puzzle: {
    /** The goal stands between the two. */
    make: (limit: number | undefined) => ({ before: 'Make ', after: within(limit) }),
    score: (limit: number | undefined) => ({ before: 'Score ', after: within(limit) }),
    orMake: (tile: number) => `Or make ${tile}. `,
    outlooks: {
      pending: 'Each new tile lands where it hurts most.',
      sure: 'Each new tile lands where it hurts most. You can win all the same.',
      hopeless: 'This one has no sure win: the worst new tiles always stop you.',
      open: 'Too open to tell if a win is sure. The new tiles play against you.',
    },
    withLuck: 'Use random tiles',
    undone: (count: number) =>
      `The win had slipped away, so the hint took back ${moves(count)}. From here it is sure.`,
    solution: 'Solution',
    stop: 'Stop',
    all: 'All puzzles',
    cheer: 'Solved!',
    solvedWithHelp: 'Solved with help',
    shown: 'That is the solution',
    feat: (count: number, chain: number) =>
      chain > 1 ? `In ${moves(count)}, with a chain of ${chain} merges` : `In ${moves(count)}`,
  },

  puzzles: {
    about: 'Each has a sure win, wherever the new tiles land, and only one first move finds it.',
    count: (solved: number, all: number) => `${solved} of ${all} solved`,
    standings: { unaided: 'Solved', helped: 'Solved with help' },
    length: moves,
    name: (number: number) => `Puzzle ${number}`,
    entry: (number: number, standing: string | undefined) =>
      standing ? `Puzzle ${number}: ${standing}` : `Puzzle ${number}`,
    play: (number: number) => `Play puzzle ${number}`,
    next: 'Next puzzle',
    makeOwn: 'Make your own',
    linked: 'A shared puzzle',
    notSaved: 'Your progress is not being saved in this browser.',
    missing: 'No such puzzle',
    range: (last: number) => `The puzzles are numbered from 1 to ${last}.`,
    noGoal: 'This link holds a position with no goal to reach.',
    alreadyMet: 'This link holds a position that has reached its goal already.',
    /** For puzzles 1, 2 and so on. */
    lessons: [
      'Equal tiles merge, and merge again: 8\u00a04\u00a04 becomes 16 in one move. Push toward the 8.',
      'A chain runs on for as long as its new tile meets an equal one.',
      'Of three equal tiles, the two nearest the wall merge. So the side you push to matters.',
      'First line the tiles up, then set off the chain. In between, a new tile lands where it hurts most.',
      'The right move may merge nothing at all.',
      'No tile enters or crosses a hatched cell. Tiles stop at it as at a wall.',
    ],
  },
};

const steps = (limit: number | undefined): string => (limit ? `用 ${limit} 步` : '');

export const puzzlesZh: typeof puzzlesEn = {
  puzzle: {
    make: (limit) => ({ before: `${steps(limit)}合成 `, after: '' }),
    score: (limit) => ({ before: `${steps(limit)}得到 `, after: ' 分' }),
    orMake: (tile) => `或者合成 ${tile}。`,
    outlooks: {
      pending: '每个新方块都会落在对你最不利的位置。',
      sure: '每个新方块都会落在对你最不利的位置，但你仍有必胜的走法。',
      hopeless: '这道题没有必胜的走法：最不利的新方块总能挡住你。',
      open: '变化太多，无法判断是否必胜。新方块会和你作对。',
    },
    withLuck: '改用随机方块',
    undone: (count) => `胜机已经错过，提示替你退回了 ${count} 步。从这里开始仍然必胜。`,
    solution: '看答案',
    stop: '停止',
    all: '全部谜题',
    cheer: '解开了！',
    solvedWithHelp: '借助提示解开',
    shown: '这就是答案',
    feat: (count, chain) =>
      chain > 1 ? `用了 ${count} 步，连锁合并 ${chain} 次` : `用了 ${count} 步`,
  },

  puzzles: {
    about: '无论新方块落在哪里，每道题都有必胜的走法，而正确的第一步只有一个。',
    count: (solved, all) => `已解开 ${solved} 题，共 ${all} 题`,
    standings: { unaided: '已解开', helped: '借助提示解开' },
    length: (count) => `${count} 步题`,
    name: (number) => `第 ${number} 题`,
    entry: (number, standing) => (standing ? `第 ${number} 题：${standing}` : `第 ${number} 题`),
    play: (number) => `做第 ${number} 题`,
    next: '下一题',
    makeOwn: '自己出题',
    linked: '分享的谜题',
    notSaved: '这个浏览器没有在保存你的进度。',
    missing: '没有这道题',
    range: (last) => `谜题的编号是 1 到 ${last}。`,
    noGoal: '这个链接里的局面没有目标。',
    alreadyMet: '这个链接里的局面已经达到了目标。',
    lessons: [
      '相同的方块会合并，还能接着合并：8\u00a04\u00a04 一步就变成 16。朝 8 那一边推。',
      '只要合成的方块又遇到相同的方块，连锁就会继续。',
      '三个相同的方块，靠墙的两个先合并，所以往哪边推很重要。',
      '先把方块排成一线，再引发连锁。两步之间，新方块会落在对你最不利的位置。',
      '正确的一步，也可能什么都不合并。',
      '方块不能进入或穿过画斜线的格子，碰到它就像碰到墙一样停下。',
    ],
  },
};
