import { createOriginal } from './original.js';

/** Plays random moves, restarting after a loss, until it has made `turns` whole turns. */
export type Player = (turns: number) => void;

/** The original game as a {@link Player}: the peer that every speed is a ratio to. */
function originalPlayer(): Player {
  const game = createOriginal();
  const { addRandomTile } = game;
  let played = 0;
  // It adds a tile exactly when a move was a turn, and twice at a restart.
  game.addRandomTile = () => {
    played++;
    addRandomTile.call(game);
  };
  return (turns) => {
    for (played = 0; played < turns;) {
      game.move((Math.random() * 4) | 0);
      if (game.over) {
        game.restart();
        played -= 2;
      }
    }
  };
}

/** This process's CPU time in milliseconds. The wall clock says little on a shared machine. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function cpuMs(work: () => void): number {
  const start = cpuTime();
  work();
  return cpuTime() - start;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** Times `player` and the original in alternating rounds, and prints their median speeds. */
export function race(name: string, player: Player, turns: number): void {
  const original = originalPlayer();
  const speed = (play: Player, count: number): number => count / cpuMs(() => play(count)) / 1000;
  const rounds = Array.from({ length: 13 }, () => ({
    ours: speed(player, turns),
    theirs: speed(original, 60_000),
  })).slice(2);
  const ours = median(rounds.map((round) => round.ours));
  const theirs = median(rounds.map((round) => round.theirs));
  const ratio = median(rounds.map((round) => round.ours / round.theirs));
  console.log(
    `${name}: ${ratio.toFixed(1)}× the original ` +
      `(${ours.toFixed(2)} against ${theirs.toFixed(2)} million turns a second)`,
  );
}
