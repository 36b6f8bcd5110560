import { translated } from '../settings/language.js';

export const screenNames = translated(
  {
    '': 'Play',
    daily: 'Daily game',
    setup: 'Set up a position',
    stats: 'Statistics',
    help: 'How to play',
    embed: 'Embed',
    replay: 'Replay',
    play: 'Side game',
    challenge: 'Challenge',
    unknown: 'No such page',
  },
  {
    '': '开始玩',
    daily: '每日一局',
    setup: '摆局面',
    stats: '统计',
    help: '玩法',
    embed: '嵌入',
    replay: '回放',
    play: '临时对局',
    challenge: '挑战',
    unknown: '页面不存在',
  },
);
