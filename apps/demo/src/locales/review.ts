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
    played: 'Played',
    better: 'Better',
    chances: ({ played, best }: MoveNames) => ` The chance to win fell from ${best} to ${played}.`,
    differs: ({ played, best }: MoveNames) => `${played} was played. The solver picks ${best}.`,
    underWay: {
      title: 'Your daily game is under way',
      cost: 'A review now would show you the solver’s moves, so it marks this try and the day’s later ones “with help”. Once the try is over, a review marks nothing.',
      finish: 'Finish it first',
      accept: 'Review anyway',
    },
    verdicts: {
      forced: ({ played }: MoveNames) => `${played} was the only move.`,
      best: ({ played }: MoveNames) => `${played} was the best move.`,
      good: ({ played, best }: MoveNames) => `${played} was fine. The solver picks ${best}.`,
      mistake: ({ played, best }: MoveNames) => `${played} was a mistake. ${best} was better.`,
      blunder: ({ played, best }: MoveNames) => `${played} was a blunder. ${best} was better.`,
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
    played: '实战',
    better: '更好',
    chances: ({ played, best }) => `胜率从 ${best} 降到了 ${played}。`,
    differs: ({ played, best }) => `实战${played}，求解器会${best}。`,
    underWay: {
      title: '你的每日一局还没结束',
      cost: '现在复盘会看到求解器的走法，所以这一次和当天之后的尝试都会标记为“用过提示”。结束之后再复盘，就不会被标记。',
      finish: '先玩完',
      accept: '仍要复盘',
    },
    verdicts: {
      forced: ({ played }) => `只能${played}。`,
      best: ({ played }) => `${played}是最佳走法。`,
      good: ({ played, best }) => `${played}也可以，求解器会${best}。`,
      mistake: ({ played, best }) => `${played}是失误，${best}更好。`,
      blunder: ({ played, best }) => `${played}是严重失误，${best}更好。`,
    },
  },
};
