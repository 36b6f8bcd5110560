// Whether a review's values mean something: do moves that it puts further below the best one really
// lose more games? Everything is seeded and searched to fixed depths, so the result is always the same.
import { parseArgs } from 'node:util';
import { draw, seedRandom } from '../../src/game/random.js';
import { createGame, type Rules } from '../../src/index.js';
import { players } from './players.js';
import { findSlips, measureHarm, type Rollouts } from './slips.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '240' },
    merge: { type: 'string' },
    rows: { type: 'string', default: '4' },
    columns: { type: 'string', default: '4' },
    rollouts: { type: 'string', default: '6' },
    moves: { type: 'string', default: '150' },
    depth: { type: 'string', default: '2' },
    bands: { type: 'string', default: '0.01,0.025,0.05,0.1,0.15,0.3,0.6' },
  },
});

const merges = (['chain', 'classic'] as const).filter((merge) => (values.merge ?? merge) === merge);
const games = Number(values.games);
const rollouts: Rollouts = {
  count: Number(values.rollouts),
  moves: Number(values.moves),
  depth: Number(values.depth),
};
const bounds = [0, ...values.bands.split(',').map(Number), 1];
if (merges.length === 0) throw new Error('--merge must be chain or classic.');
if (![games, rollouts.count, rollouts.moves].every((n) => Number.isInteger(n) && n > 0)) {
  throw new Error('--games, --rollouts and --moves must be whole numbers from 1.');
}
if (!bounds.slice(1).every((bound, index) => bound > bounds[index]!)) {
  throw new Error('--bands must be rising numbers between 0 and 1, with commas between them.');
}

/** The moves whose value is more than `from` below the best one's, and at most `to`. */
interface Band {
  readonly from: number;
  readonly to: number;
  moves: number;
  /** The harm of one of them from each game that had any, so that the samples are independent. */
  readonly harms: number[];
}

function measureBands(rules: Rules): Band[] {
  const random = seedRandom('calibration');
  const bands = bounds
    .slice(1)
    .map((to, at): Band => ({ from: bounds[at]!, to, moves: 0, harms: [] }));
  for (let game = 0; game < games; game++) {
    const slips = findSlips(rules, players[game % players.length]!, `calibration ${game}`);
    for (const band of bands) {
      const within = slips.filter(({ loss }) => loss > band.from && loss <= band.to);
      band.moves += within.length;
      const sample = within[Math.floor(draw(random) * within.length)];
      if (sample) band.harms.push(measureHarm(sample, rollouts));
    }
  }
  return bands;
}

function describeBand({ from, to, moves, harms }: Band): string {
  const name = `  ${from} to ${to} below the best: ${(moves / games).toFixed(1)} a game`;
  if (harms.length < 2) return `${name}; too few to measure`;
  const mean = harms.reduce((sum, harm) => sum + harm, 0) / harms.length;
  const squares = harms.reduce((sum, harm) => sum + (harm - mean) ** 2, 0);
  const margin = 1.96 * Math.sqrt(squares / (harms.length - 1) / harms.length);
  const points = `${(100 * mean).toFixed(1)} ± ${(100 * margin).toFixed(1)}`;
  return `${name}; ${points} points more losses (${harms.length} moves, 95% interval)`;
}

for (const merge of merges) {
  const size = { rows: Number(values.rows), columns: Number(values.columns) };
  const { rules } = createGame({ rules: { ...size, merge, target: null } });
  console.log(`${merge}, ${rules.rows}×${rules.columns}, ${games} games`);
  for (const band of measureBands(rules)) console.log(describeBand(band));
}
