import { translated } from '../settings/language.js';

export const replayText = translated(
  {
    play: 'Play',
    pause: 'Pause',
    first: 'First move',
    back: 'Step back',
    forward: 'Step forward',
    last: 'Last move',
    speed: 'Speed',
    move: 'Move',
    place: (move: string, moves: string) => `Move ${move} of ${moves}`,
    score: 'Score',
    tile: 'Largest tile',
    plot: (score: string, tile: number) =>
      `Score and largest tile over the moves. They reach ${score} and ${tile}.`,
    playOn: 'Play on from here',
    assisted: 'with the solver',
    undos: (count: number) => (count === 1 ? '1 undo' : `${count} undos`),
  },
  {
    play: '播放',
    pause: '暂停',
    first: '回到开头',
    back: '上一步',
    forward: '下一步',
    last: '跳到结尾',
    speed: '速度',
    move: '步数',
    place: (move, moves) => `第 ${move} / ${moves} 步`,
    score: '得分',
    tile: '最大方块',
    plot: (score, tile) => `得分和最大方块随步数的变化，最终为 ${score} 和 ${tile}。`,
    playOn: '从这里接着玩',
    assisted: '用过提示',
    undos: (count) => `撤销 ${count} 次`,
  },
);
