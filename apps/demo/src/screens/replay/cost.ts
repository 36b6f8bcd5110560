import type { MoveReview } from '@2048/core/solver';

/** How far the played move's value is below the best one's. */
function lossOf({ played, values }: MoveReview): number {
  const own = values.find(({ direction }) => direction === played);
  return (values[0]?.value ?? 0) - (own?.value ?? 0);
}

/**
 * The search's values are not chances, so a loss is sized by rollouts: how many more games in 100
 * are lost after a move in each band. These are round figures within the 95% intervals, under both
 * rules, of `npm run bench:calibration`. Check them for new weights.
 */
const bands = [
  { upTo: 0.1, games: 5 },
  { upTo: 0.15, games: 10 },
  { upTo: 0.6, games: 20 },
];
const maxGames = 80;

/** Of a slip on 4×4: about how many more games in 100 it loses than the best move. */
export function gamesLostBy(slip: MoveReview): number {
  const loss = lossOf(slip);
  return bands.find(({ upTo }) => loss <= upTo)?.games ?? maxGames;
}

/** The costliest first, and of equals the earliest. */
export function byCost(slips: readonly MoveReview[]): MoveReview[] {
  return [...slips].sort((one, other) => lossOf(other) - lossOf(one) || one.move - other.move);
}
