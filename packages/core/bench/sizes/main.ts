// How well the search plays off 4×4: on 3×3 against perfect play, and on 5×5 by how long it lasts.
import { parseArgs } from 'node:util';
import { createGame, type Rules } from '../../src/index.js';
import { createExactSolver } from '../../src/solver/index.js';
import { cpuTime } from '../race.js';
import { createPlayers, type Player } from './players.js';
import { summarize } from './summarize.js';

const { values } = parseArgs({
  options: {
    trial: { type: 'string', default: '3x3' },
    games: { type: 'string', default: '100' },
    'time-ms': { type: 'string', default: '1' },
    depth: { type: 'string' },
    merge: { type: 'string' },
    peer: { type: 'string' },
  },
});

/** Gives the function that plays one seed and measures the game. */
type Trial = (merge: Rules['merge']) => (player: Player, seed: string) => number;

/**
 * The chance of winning, in percent: that of perfect play, less what each move gave away. Its mean
 * is the rate of wins, but it depends far less on the luck of the tiles.
 */
const winChance: Trial = (merge) => {
  const rules = { rows: 3, columns: 3, target: 256, merge };
  const solver = createExactSolver(rules)!;
  return (player, seed) => {
    const start = createGame({ rules, seed });
    let chance = solver.winChance(start);
    player.play(start, (state, direction) => {
      const moves = solver.evaluateMoves(state);
      chance -= moves[0]!.value - moves.find((move) => move.direction === direction)!.value;
    });
    return 100 * chance;
  };
};

const movesSurvived: Trial = (merge) => (player, seed) => {
  const start = createGame({ rules: { rows: 5, columns: 5, target: null, merge }, seed });
  return player.play(start).moves;
};

/** A whole game on 5×5 takes minutes at 1 ms a move. This is its hardest kind of stretch. */
const lateBoard = [
  [19, 18, 17, 16, 15],
  [10, 11, 12, 13, 14],
  [9, 0, 0, 0, 0],
  [0, 0, 0, 0, 0],
  [1, 0, 0, 0, 1],
].map((ranks) => ranks.map((rank) => rank && 2 ** rank));

const mergesAll: Trial = (merge) => (player, seed) => {
  const start = createGame({ rules: { target: 2 ** 20, merge }, board: lateBoard, seed });
  return player.play(start).isWon ? 100 : 0;
};

const trials: Partial<Record<string, { unit: string; trial: Trial }>> = {
  '3x3': { unit: '% won', trial: winChance },
  '5x5': { unit: 'moves', trial: movesSurvived },
  '5x5-late': { unit: '% won', trial: mergesAll },
};

const chosen = trials[values.trial];
const merges = (['chain', 'classic'] as const).filter((merge) => (values.merge ?? merge) === merge);
const games = Number(values.games);
if (!chosen) throw new Error(`--trial must be one of ${Object.keys(trials).join(', ')}.`);
if (!Number.isInteger(games) || games < 2)
  throw new Error('--games must be a whole number from 2.');
if (merges.length === 0) throw new Error('--merge must be chain or classic.');
const options = values.depth
  ? { depth: Number(values.depth) }
  : { timeMs: Number(values['time-ms']) };

// On CPU time, a busy machine weakens no search. A peer may take no `clock`, so this sets it for all.
performance.now = cpuTime;

for (const merge of merges) {
  const measure = chosen.trial(merge);
  const players = await createPlayers(options, values.peer);
  const rounds = Array.from({ length: games }, (_, game) =>
    players.map((player) => measure(player, `sizes ${game}`)),
  );
  players.forEach(({ name, pace }, index) => {
    const result = summarize(rounds.map((round) => round[index]!));
    console.log(`${values.trial}, ${merge}, ${name}: ${result} ${chosen.unit}, at ${pace}`);
  });
}
