import { stepsOf, type Session } from '@2048/core';
import { chainLength } from '../chains.js';

interface Highlights {
  readonly longestChain: number;
  /** In one move. It stands in for the chain under the classic rule, which has none. */
  readonly mostMerges: number;
}

/** The best moments of a game, up to its cursor. */
export function highlightsOf(session: Session): Highlights {
  let longestChain = 0;
  let mostMerges = 0;
  let step = 0;
  for (const { state } of stepsOf(session)) {
    if (++step > session.cursor) break;
    if (!state.events) continue;
    longestChain = Math.max(longestChain, chainLength(state.events));
    mostMerges = Math.max(mostMerges, state.events.merges.length);
  }
  return { longestChain, mostMerges };
}
