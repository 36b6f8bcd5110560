// How deep a review searches, and how much worse than the best a move must be to be called out.
import { passesAll, type Rules } from '../../rules/rules.js';

/** A move is a mistake, or a blunder, if its value is more than this below the best one's. */
export interface Thresholds {
  readonly mistake: number;
  readonly blunder: number;
}

/** For true chances of winning, which need no calibration. */
export const exactThresholds: Thresholds = { mistake: 0.02, blunder: 0.1 };

/**
 * From `npm run bench:calibration`, to be run again for new weights or another depth. A mistake is
 * where rollouts clearly lose more games, and a blunder is where they lose far more.
 */
const thresholdsOn4x4: Thresholds = { mistake: 0.05, blunder: 0.15 };

/** For the search's values. It is `null` where rollouts have not shown that they mean something. */
export function searchThresholds(rules: Rules): Thresholds | null {
  const isCalibrated = passesAll(rules, {
    rows: (rows) => rows === 4,
    columns: (columns) => columns === 4,
    merge: (merge) => merge === 'chain' || merge === 'classic',
    mergeScore: () => true,
    target: () => true,
    fourChance: (fourChance) => fourChance === 0.1,
    obstacles: (obstacles) => !obstacles,
    newTiles: (newTiles) => !newTiles,
    targetScore: () => true,
    moveLimit: (moveLimit) => !moveLimit,
  });
  return isCalibrated ? thresholdsOn4x4 : null;
}

/** The depth of every search in one review. It keeps a move under about a millisecond. */
export function reviewDepth({ rows, columns }: Rules): number {
  const cells = rows * columns;
  if (cells <= 9 || (rows === 4 && columns === 4)) return 4;
  if (cells <= 16) return 3;
  return cells <= 36 ? 2 : 1;
}
