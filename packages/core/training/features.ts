// Lists the weights that the evaluator adds up for a board, which its own tables no longer show.
import { listPatterns, pickRanks, regions } from '../src/solver/evaluator/patterns.js';
import { tableLength } from '../src/solver/evaluator/tables.js';
import { readRegions } from './regions.js';

const { patterns, weightCount } = listPatterns();

export { weightCount };
export const weightsPerBoard = patterns.length;

/** The first region has a pattern of every kind. */
const kinds = patterns.filter(({ region }) => region === 0);
const kindCount = kinds.length;
/** For all ranks of a region, the shapes of each kind, side by side so that one fetch brings them. */
const shapeNumbers = new Uint16Array(tableLength * kindCount).map((_, index) => {
  const { picks, shapes } = kinds[index % kindCount]!;
  return shapes.numbers[pickRanks(Math.floor(index / kindCount), picks)]!;
});

const regionOf = Int32Array.from(patterns, ({ region }) => region);
const firstWeightOf = Int32Array.from(patterns, ({ firstWeight }) => firstWeight);
const kindOf = Int32Array.from(patterns, ({ picks, shapes }) =>
  kinds.findIndex((kind) => kind.picks === picks && kind.shapes === shapes),
);
const ranks = new Int32Array(regions.length);

/** Writes the numbers of a board's weights to `numbers`, from `at` on. */
export function listWeights(top: number, bottom: number, numbers: Int32Array, at: number): void {
  readRegions(top, bottom, ranks);
  for (let pattern = 0; pattern < weightsPerBoard; pattern++) {
    const shape = shapeNumbers[ranks[regionOf[pattern]!]! * kindCount + kindOf[pattern]!]!;
    numbers[at + pattern] = firstWeightOf[pattern]! + shape;
  }
}
