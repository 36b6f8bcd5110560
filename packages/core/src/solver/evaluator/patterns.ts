// What the evaluator looks at. A pattern is two to four cells of one region of the upright board,
// and has a weight for each shape of the tiles in them. Any change here calls for new weights.
import { numberShapes, type Shapes } from './shapes.js';

/** Places on the 4×4 board, numbered in reading order. */
export type Cells = readonly number[];

const rows = [0, 4, 8, 12].map((cell) => [cell, cell + 1, cell + 2, cell + 3]);
const columns = [0, 1, 2, 3].map((cell) => [cell, cell + 4, cell + 8, cell + 12]);
const squares: Cells[] = [0, 1, 2, 4, 5, 6, 8, 9, 10].map((cell) => [
  cell,
  cell + 1,
  cell + 4,
  cell + 5,
]);

export const regions: readonly Cells[] = [...rows, ...columns, ...squares];

/** Some of a region's four cells, by their order in it. */
export type Picks = readonly number[];

const whole: Picks = [0, 1, 2, 3];
/** The first lacks a region's first cell, the second its second, and so on. */
export const triples: readonly Picks[] = whole.map((gone) => whole.filter((at) => at !== gone));
const pairs = whole.flatMap((first) => whole.slice(first + 1).map((second) => [first, second]));

export interface Pattern {
  /** Its place in {@link regions}. */
  readonly region: number;
  readonly picks: Picks;
  readonly shapes: Shapes;
  /** Add a shape's number to this for the number of its weight. */
  readonly firstWeight: number;
}

/** Small and coarse patterns say most for their bytes. The fine ones hold the exceptions. */
export function listPatterns(): { patterns: Pattern[]; weightCount: number } {
  const pairShapes = numberShapes({ cellCount: 2, widestGap: 15, highestBase: 15 });
  const tripleShapes = numberShapes({ cellCount: 3, widestGap: 4, highestBase: 7 });
  const coarseShapes = numberShapes({ cellCount: 4, widestGap: 2, highestBase: 2 });
  const fineShapes = numberShapes({ cellCount: 4, widestGap: 3, highestBase: 6 });

  const patterns: Pattern[] = [];
  let weightCount = 0;
  regions.forEach((cells, region) => {
    const add = (picks: Picks, shapes: Shapes): void => {
      patterns.push({ region, picks, shapes, firstWeight: weightCount });
      weightCount += shapes.count;
    };
    // The sides of a square are pairs of the lines already.
    if (!squares.includes(cells)) for (const picks of pairs) add(picks, pairShapes);
    for (const picks of triples) add(picks, tripleShapes);
    add(whole, coarseShapes);
    add(whole, fineShapes);
  });
  return { patterns, weightCount };
}

/** Given the ranks in some cells, a nibble each, gives those in the `picks` in the same way. */
export function pickRanks(ranks: number, picks: Picks): number {
  let picked = 0;
  for (let index = 0; index < picks.length; index++) {
    picked |= ((ranks >> (4 * picks[index]!)) & 15) << (4 * index);
  }
  return picked;
}
