import { translated } from '../settings/language.js';

export const statsText = translated(
  {
    games: 'Games',
    wins: 'Wins',
    best: 'Best score',
    chart: 'Games by largest tile',
    alone: 'On your own',
    assisted: 'With the solver',
    ofWhich: (games: number) => `, ${games} with the solver`,
    none: 'No games in this mode yet.',
    play: 'Play this mode',
    counting:
      'A game counts once, from its first move. After a hint or autoplay it earns no win and no best score.',
    days: 'Days',
    streak: 'Streak',
    unavailable: 'This browser is not storing anything, so these figures end with the page.',
    unreadable: 'Earlier statistics could not be read. They are kept, and counting began again.',
    newer: 'Earlier statistics need a newer version. They are kept, and counting began again.',
  },
  {
    games: '局数',
    wins: '获胜',
    best: '最高分',
    chart: '各局的最大方块',
    alone: '独立完成',
    assisted: '用过提示',
    ofWhich: (games) => `，其中 ${games} 局用过提示`,
    none: '这个模式还没有对局。',
    play: '玩这个模式',
    counting: '每局从第一步起计入，且只计一次。用过提示或自动玩之后，不再计入获胜和最高分。',
    days: '天数',
    streak: '连续天数',
    unavailable: '浏览器当前无法保存数据，关闭页面后这些统计就会消失。',
    unreadable: '以前的统计无法读取，已原样保留，现在重新开始计数。',
    newer: '以前的统计需要更新的版本才能读取，已原样保留，现在重新开始计数。',
  },
);
