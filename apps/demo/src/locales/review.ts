// The wording of a review.

interface Tally {
  blunders: number;
  mistakes: number;
  moves: number;
}

interface MoveNames {
  played: string;
  best: string;
}

interface Slip extends MoveNames {
  verdict: string;
}

/** The played move has none if the end is certain, and the best one if there is no risk. */
interface Risks {
  played: string | undefined;
  best: string | undefined;
}

/** Empty for none. */
function counted(count: number, thing: string): string {
  if (count === 0) return '';
  return count === 1 ? `1 ${thing}` : `${count.toLocaleString('en')} ${thing}s`;
}

function slipsIn({ blunders, mistakes, moves }: Tally, none: string): string {
  const slips = [counted(blunders, 'blunder'), counted(mistakes, 'mistake')].filter(Boolean);
  return `${slips.join(', ') || none} in ${counted(moves, 'move')}`;
}

export const reviewEn = {
  review: {
    working: (percent: number) => (percent ? `Reviewing… ${percent}%` : 'Reviewing…'),
    summary: (tally: Tally) => slipsIn(tally, 'No clear mistake'),
    praise: (tally: Tally) => `Well played: ${slipsIn(tally, 'no mistakes')}!`,
    agreement: (percent: number) => `${percent}% of moves match the solver`,
    noMoves: 'This game has no moves yet',
    unjudged: 'Mistakes cannot be told reliably on this board.',
    failed: 'The solver could not be loaded.',
    retry: 'Retry',
    step: 'Step back to see each move’s verdict.',
    next: 'Next mistake',
    turningPoint: (move: string) => `Turning point: move ${move}`,
    costliest: (move: string) => `Costliest: move ${move}`,
    why: 'Why?',
    compare: 'Compare',
    hide: 'Hide',
    before: 'Before',
    played: 'Played',
    better: 'Better',
    solver: 'Solver',
    after: (label: string, direction: string) => `${label}: ${direction}`,
    movesLeft: (count: number) => `${counted(count, 'move') || 'no moves'} left`,
    forced: ({ played }: MoveNames) => `${played} was the only move.`,
    best: ({ played }: MoveNames) => `${played} was the best move.`,
    good: ({ played, best }: MoveNames) => `${played} was fine. The solver picks ${best}.`,
    agrees: ({ played }: MoveNames) => `${played} was played. The solver picks it too.`,
    differs: ({ played, best }: MoveNames) => `${played} was played. The solver picks ${best}.`,
    won: ({ played }: MoveNames) => `${played} won the game.`,
    missedWin: ({ played, best }: MoveNames) => `${played} missed a win with ${best}.`,
    slips: { mistake: 'Mistake', blunder: 'Blunder' },
    gamesLost: ({ verdict, played, best }: Slip, games: number) =>
      `${verdict}: ${played} loses about ${games} more games in 100 than ${best}.`,
    chanceLost: ({ verdict, played, best }: Slip, left: string, offered: string) =>
      `${verdict}: the chance to win is ${left} after ${played}, ${offered} after ${best}.`,
    reasons: {
      win: ({ played, best }: MoveNames) => `${best} wins the game at once. ${played} does not.`,
      end({ played, best }: MoveNames, turns: number, risks: Risks) {
        const [tiles, ends, is, they] =
          turns === 1
            ? ['the new tile', 'ends', 'is', 'it']
            : [`the next ${turns} tiles`, 'end', 'are', 'they'];
        const fate = risks.played
          ? `${ends} the game ${risks.played} of the time`
          : `${is} sure to end the game`;
        return `After ${played}, ${tiles} ${fate}. After ${best}, ${risks.best ?? `${they} cannot`}.`;
      },
      corner: ({ played, best }: MoveNames, tile: number) =>
        `${played} pulls the largest tile, ${tile}, out of its corner. ${best} keeps it there.`,
      wall: ({ played, best }: MoveNames, tile: number) =>
        `${played} pulls the largest tile, ${tile}, into the middle. ${best} keeps it at the edge.`,
      merge: ({ played, best }: MoveNames, tile: number) =>
        `${best} makes a new ${tile}. ${played} does not, and leaves none ready to make.`,
      room: ({ played, best }: MoveNames, playedCells: number, bestCells: number) =>
        `${played} leaves only ${counted(playedCells, 'empty cell')}. ${best} leaves ${bestCells}.`,
      none: 'No simple reason shows here. The solver finds the difference by looking ahead.',
      noFault: 'Below are the boards after each move, before the new tile.',
    },
    underWay: {
      title: 'Your daily game is under way',
      cost: 'A review now would show you the solver’s moves, so it marks this try and the day’s later ones “with help”. Once the try is over, a review marks nothing.',
      finish: 'Finish it first',
      accept: 'Review anyway',
    },
  },
};

export const reviewZh: typeof reviewEn = {
  review: {
    working: (percent) => (percent ? `正在复盘… ${percent}%` : '正在复盘…'),
    summary({ blunders, mistakes, moves }) {
      const slips = [
        blunders > 0 && `${blunders} 次严重失误`,
        mistakes > 0 && `${mistakes} 次失误`,
      ];
      return `${moves} 步：${slips.filter(Boolean).join('，') || '没有明显失误'}`;
    },
    praise: ({ mistakes, moves }) =>
      `漂亮！${moves} 步${mistakes ? `只有 ${mistakes} 次` : '没有一次'}失误。`,
    agreement: (percent) => `${percent}% 的走法与求解器一致`,
    noMoves: '这一局还没有走过一步',
    unjudged: '在这种棋盘上无法可靠地判断失误。',
    failed: '求解器未能加载。',
    retry: '重试',
    step: '往回走，查看每一步的评价。',
    next: '下一处失误',
    turningPoint: (move) => `转折点：第 ${move} 步`,
    costliest: (move) => `代价最大：第 ${move} 步`,
    why: '为什么？',
    compare: '对比',
    hide: '收起',
    before: '走之前',
    played: '实战',
    better: '更好',
    solver: '求解器',
    after: (label, direction) => `${label}：${direction}`,
    movesLeft: (count) => `剩余 ${count} 步`,
    forced: ({ played }) => `只能${played}。`,
    best: ({ played }) => `${played}是最佳走法。`,
    good: ({ played, best }) => `${played}也可以，求解器会${best}。`,
    agrees: ({ played }) => `实战${played}，求解器也会这样走。`,
    differs: ({ played, best }) => `实战${played}，求解器会${best}。`,
    won: ({ played }) => `${played}赢下了这一局。`,
    missedWin: ({ played, best }) => `实战${played}，错过了${best}直接获胜的机会。`,
    slips: { mistake: '失误', blunder: '严重失误' },
    gamesLost: ({ verdict, played, best }, games) =>
      `${verdict}：每 100 局里，${played}比${best}大约多输 ${games} 局。`,
    chanceLost: ({ verdict, played, best }, left, offered) =>
      `${verdict}：${played}的胜率是 ${left}，${best}是 ${offered}。`,
    reasons: {
      win: ({ played, best }) => `${best}可以直接获胜，${played}不能。`,
      end({ played, best }, turns, risks) {
        const subject = turns === 1 ? '新方块' : `接下来的 ${turns} 个新方块`;
        const odds = risks.played ? `有 ${risks.played} 的可能` : '一定会';
        const other = risks.best ? `是 ${risks.best}` : '不会';
        return `${played}之后，${subject}${odds}让这一局结束；${best}则${other}。`;
      },
      corner: ({ played, best }, tile) =>
        `${played}让最大的方块 ${tile} 离开了角落，${best}能把它留在角上。`,
      wall: ({ played, best }, tile) =>
        `${played}让最大的方块 ${tile} 离开了边缘，${best}能让它靠着边。`,
      merge: ({ played, best }, tile) =>
        `${best}能合出一个 ${tile}；${played}合不出，也没有留下现成的机会。`,
      room: ({ played, best }, playedCells, bestCells) =>
        `${played}之后只剩 ${playedCells} 个空格，${best}则有 ${bestCells} 个。`,
      none: '这里看不出简单的原因，差别是求解器往后推算出来的。',
      noFault: '下面是两种走法之后、新方块出现之前的棋盘。',
    },
    underWay: {
      title: '你的每日一局还没结束',
      cost: '现在复盘会看到求解器的走法，所以这一次和当天之后的尝试都会标记为“用过提示”。结束之后再复盘，就不会被标记。',
      finish: '先玩完',
      accept: '仍要复盘',
    },
  },
};
