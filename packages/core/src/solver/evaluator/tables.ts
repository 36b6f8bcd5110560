// Adds up the patterns' weights ahead of time, so that each region of a board takes one look-up.
import { addLayer } from './codec.js';
import { listPatterns, pickRanks, regions, triples, type Pattern, type Picks } from './patterns.js';

/** A table has an entry for all ranks that its region can hold, a nibble for each cell. */
export const tableLength = 16 ** 4;
const tripleLength = 16 ** 3;

/** Adds a pattern's weights to `sums`, which is indexed by the ranks in the same cells. */
function addWeights(sums: Int16Array, weights: Int16Array, numbers: Uint16Array): void {
  for (let ranks = 0; ranks < sums.length; ranks++) sums[ranks]! += weights[numbers[ranks]!]!;
}

/** The same, where `sums` is indexed by the ranks in more cells than the pattern's `picks`. */
function spreadWeights(
  sums: Int16Array,
  weights: Int16Array,
  numbers: Uint16Array,
  picks: Picks,
): void {
  for (let ranks = 0; ranks < sums.length; ranks++) {
    sums[ranks]! += weights[numbers[pickRanks(ranks, picks)]!]!;
  }
}

/** Adds the sums over each of the {@link triples} to a region's table. */
function addTriples(table: Int16Array, tripleSums: readonly Int16Array[]): void {
  const noFirst = tripleSums[0]!;
  const noSecond = tripleSums[1]!;
  const noThird = tripleSums[2]!;
  const noFourth = tripleSums[3]!;
  for (let ranks = 0; ranks < tableLength; ranks++) {
    table[ranks]! +=
      noFirst[ranks >> 4]! +
      noSecond[((ranks >> 4) & 0xff0) | (ranks & 0xf)]! +
      noThird[((ranks >> 4) & 0xf00) | (ranks & 0xff)]! +
      noFourth[ranks & 0xfff]!;
  }
}

function fillTable(table: Int16Array, patterns: readonly Pattern[], weights: Int16Array): void {
  // Small patterns are added up over three cells first, which is a sixteenth of the work.
  const tripleSums = triples.map(() => new Int16Array(tripleLength));
  for (const { picks, shapes, firstWeight } of patterns) {
    const own = weights.subarray(firstWeight);
    const holder = triples.findIndex((triple) => picks.every((pick) => triple.includes(pick)));
    const sums = tripleSums[holder] ?? table;
    if (sums.length === shapes.numbers.length) addWeights(sums, own, shapes.numbers);
    else {
      const within = picks.map((pick) => triples[holder]!.indexOf(pick));
      spreadWeights(sums, own, shapes.numbers, within);
    }
  }
  addTriples(table, tripleSums);
}

/** A table for each of the {@link regions}, end to end, from the sum of some layers of weights. */
export function buildOddsTables(layers: readonly string[]): Int16Array {
  const { patterns, weightCount } = listPatterns();
  const weights = new Int16Array(weightCount);
  for (const layer of layers) addLayer(weights, layer);
  const tables = new Int16Array(regions.length * tableLength);
  for (let region = 0; region < regions.length; region++) {
    const table = tables.subarray(region * tableLength, (region + 1) * tableLength);
    const within = patterns.filter((pattern) => pattern.region === region);
    fillTable(table, within, weights);
  }
  return tables;
}
