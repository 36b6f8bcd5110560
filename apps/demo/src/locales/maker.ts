// The wording for making a level on the set-up screen.

const moves = (count: number): string => (count === 1 ? '1 move' : `${count} moves`);

export const makerEn = {
  maker: {
    obstacle: 'Obstacle',
    obstacleAt: (row: number, column: number) => `Row ${row}, column ${column}: obstacle`,
    rule: 'Rule',
    target: 'Goal tile',
    targetScore: 'or score',
    moveLimit: 'Moves',
    none: 'None',
    pastedRules: 'New tiles and points follow the pasted game, until you press Clear.',
    problems: {
      split: 'That would cut the board in two. Free cells must all be joined.',
      cramped: 'That would leave too few free cells. A level needs three.',
      'bad-number': 'Write a whole number of up to 15 digits, or leave it empty.',
    },
    verdicts: {
      stuck: 'A puzzle needs a move to start with.',
      'no-goal': 'Set a tile or a score as the goal.',
      met: 'The goal is met already. Set a higher one for a puzzle.',
      withheld: 'This is from a daily game. Best move tells if a win is forced.',
      searching: 'Looking for a forced win…',
      'too-open': 'Too open to tell if a win is forced. Try fewer moves or free cells.',
      failed: 'The search for a forced win failed. Reload to try again.',
    },
    win: (rule: string, count: number, firstMoves: number) =>
      `${rule} rule: a forced win in ${moves(count)}, with ${firstMoves === 1 ? 'one way' : `${firstMoves} ways`} to start.`,
    noWin: (rule: string, count: number) => `${rule} rule: no forced win in ${moves(count)}.`,
    noShortWin: (rule: string, count: number) =>
      `${rule} rule: no forced win in the ${moves(count)} searched.`,
    winsIn: (count: number) => `Wins in ${count}`,
    notIn: (count: number) => `Not in ${count}`,
    proof: 'Proven, wherever the new tiles land.',
    inTime: 'An estimate of the chance of meeting the goal in time.',
    share: 'Share',
    shareTitle: 'Share it as a puzzle',
    link: 'Link to the puzzle',
    shareProven: 'Your friend plays against the worst new tiles, and can still force a win.',
    shareUnproven:
      'Your friend plays against the worst new tiles. No win is proven, so there may be none.',
    tryIt: 'Try it yourself',
  },
};

export const makerZh: typeof makerEn = {
  maker: {
    obstacle: '障碍',
    obstacleAt: (row, column) => `第 ${row} 行第 ${column} 列：障碍`,
    rule: '规则',
    target: '目标方块',
    targetScore: '或得分',
    moveLimit: '限步数',
    none: '无',
    pastedRules: '新方块和计分沿用粘贴的对局，按“清空”后恢复。',
    problems: {
      split: '这样会把棋盘隔成两半。可用的格子必须连成一片。',
      cramped: '这样可用的格子就太少了。至少要留三格。',
      'bad-number': '请填写不超过 15 位的整数，或者留空。',
    },
    verdicts: {
      stuck: '谜题至少要有一步可走。',
      'no-goal': '请设定目标方块或目标得分。',
      met: '目标已经达成。要做成谜题，请把目标定高一些。',
      withheld: '这个局面来自每日一局。查看最佳走法后，才会显示能否必胜。',
      searching: '正在寻找必胜走法…',
      'too-open': '变化太多，无法判断能否必胜。请减少步数或空格子。',
      failed: '未能搜索必胜走法，请重新加载后再试。',
    },
    win: (rule, count, firstMoves) =>
      `${rule}规则：${count} 步必胜，第一步${firstMoves === 1 ? '只有一种' : `有 ${firstMoves} 种`}走法。`,
    noWin: (rule, count) => `${rule}规则：${count} 步之内没有必胜走法。`,
    noShortWin: (rule, count) => `${rule}规则：${count} 步之内没有必胜走法，更长的没有搜索。`,
    winsIn: (count) => `${count} 步必胜`,
    notIn: (count) => `${count} 步不够`,
    proof: '无论新方块落在哪里，结论都成立。',
    inTime: '在限定步数内达成目标的估计概率。',
    share: '分享',
    shareTitle: '作为谜题分享',
    link: '谜题的链接',
    shareProven: '朋友会遇到最不利的新方块，但仍有必胜的走法。',
    shareUnproven: '朋友会遇到最不利的新方块。没有找到必胜走法，所以可能赢不了。',
    tryIt: '自己试一试',
  },
};
