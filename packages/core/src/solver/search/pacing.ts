import { maxDepth, type Pacing } from './deepen.js';

/** A close choice gets from `calmUrgency` to `maxUrgency` times `timeMs`, by its risk. */
const calmUrgency = 1.3;
const urgencyPerRisk = 15.5;
const maxUrgency = 4;
/** A best move gets half the time if the next one's risk is this much greater, as a logarithm. */
const halvingLead = 0.06;

/** Off 3×3: more time in danger, and less if one move is well ahead. */
export const usualPacing: Pacing = {
  maxDepth,
  hopeless: 1.12,
  urgency(bestRisk, nextRisk) {
    const lead = Math.log(nextRisk / bestRisk);
    const danger = Math.max(calmUrgency, urgencyPerRisk * bestRisk);
    return Math.min(maxUrgency, danger / (1 + (lead / halvingLead) ** 2));
  },
};

/** On 3×3, a board with this risk gets about `timeMs`. Games are nearly all lost on those above it. */
const usualRisk = 0.155;
const minUrgency = 0.3;

/** On a crowded 3×3 board a further move adds little work, so the search may go far. */
export const ninePacing: Pacing = {
  maxDepth: 40,
  // Clutter can put the best move far behind, as just before a chain.
  hopeless: Infinity,
  urgency: (bestRisk) => Math.min(maxUrgency, minUrgency + (bestRisk / usualRisk) ** 4),
};

/** Games against a move limit are nearly all lost in these last moves. */
const decisiveMoves = 8;
/** More than such a search takes: its lines of play meet so often that its growth is overrated. */
const decisiveUrgency = 7;

/** Before a move limit, the search may go as far as the limit. */
export function deadlinePacing(movesLeft: number): Pacing {
  const urgency = movesLeft <= decisiveMoves ? decisiveUrgency : calmUrgency;
  return { maxDepth: movesLeft, hopeless: Infinity, urgency: () => urgency };
}
