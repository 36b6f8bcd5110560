// How well the search plays for a goal: on 3×3, from 2s in two opposite corners, to 32 in 16 moves.
import { parseArgs } from 'node:util';
import { createGame, directions, movesLeft, type Rules } from '../src/index.js';
import { blocked, slideGrid, toGrid, type Grid } from '../src/solver/board/grid.js';
import { cpuTime } from './race.js';
import { createPlayers } from './sizes/players.js';
import { summarize } from './sizes/summarize.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '200' },
    'time-ms': { type: 'string', default: '5' },
    moves: { type: 'string', default: '16' },
    peer: { type: 'string' },
  },
});

const winningRank = 5;
const options = {
  board: [
    [2, 0, 0],
    [0, 0, 0],
    [0, 0, 2],
  ],
  rules: { target: 2 ** winningRank, moveLimit: Number(values.moves) },
};
const rules: Rules = createGame(options).rules;

/** The cells in the order of each of the board's eight mirror images and turns. */
const symmetries = ['012345678', '036147258']
  .flatMap((order) => [order, order.replace(/(.)(.)(.)/g, '$3$2$1')])
  .flatMap((order) => [[...order], [...order].reverse()].map((cells) => cells.map(Number)));

const known = new Map<number, number>();

/** The chance that perfect play wins by this move, as the first of `moves`. */
function perfectChance(grid: Grid, direction: number, moves: number): number {
  const slid = grid.slice();
  if (slideGrid(slid, direction, rules) === blocked) return 0;
  if (slid.some((rank) => rank >= winningRank)) return 1;
  if (moves === 1) return 0;
  const key = Math.min(
    ...symmetries.map((cells) =>
      cells.reduce((code, cell) => code * winningRank + slid[cell]!, moves),
    ),
  );
  if (!known.has(key)) {
    const chances = [...slid.keys()]
      .filter((cell) => slid[cell] === 0)
      .map((cell) => {
        const [two, four] = [1, 2].map((rank) => bestChance(slid.with(cell, rank), moves - 1));
        return (1 - rules.fourChance) * two! + rules.fourChance * four!;
      });
    known.set(key, chances.reduce((sum, chance) => sum + chance) / chances.length);
  }
  return known.get(key)!;
}

function bestChance(grid: Grid, moves: number): number {
  return Math.max(...directions.map((_, direction) => perfectChance(grid, direction, moves)));
}

// On CPU time, a busy machine weakens no search.
performance.now = cpuTime;

const perfect = bestChance(toGrid(createGame(options)), options.rules.moveLimit);
console.log(`3×3 to 32 in ${values.moves} moves, perfect play: ${(100 * perfect).toFixed(1)}% won`);

for (const player of await createPlayers({ timeMs: Number(values['time-ms']) }, values.peer)) {
  let wins = 0;
  // Perfect play's chance less what each move gave away has the same mean as the wins, with less luck.
  const chances = Array.from({ length: Number(values.games) }, (_, seed) => {
    let chance = perfect;
    const { isWon } = player.play(createGame({ ...options, seed }), (state, direction) => {
      const [grid, moves] = [toGrid(state), movesLeft(state)!];
      chance -= bestChance(grid, moves) - perfectChance(grid, directions.indexOf(direction), moves);
    });
    wins += Number(isWon);
    return 100 * chance;
  });
  console.log(
    `${player.name}: ${summarize(chances)}% expected, and ${wins} of ${chances.length} games won, at ${player.pace}`,
  );
}
