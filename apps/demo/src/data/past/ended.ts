// A game that ends is noted here at once. The database is fetched and written later, and the tab may
// have closed by then.
import * as v from 'valibot';
import { countSchema, openStored } from '../storage/stored.js';

/** The last moment that a `Date` can hold. */
const endOfTime = 8.64e15;

export const timeSchema = v.pipe(countSchema, v.maxValue(endOfTime));

export const endedSchema = v.object({
  /** Stays with a game however often it ends, and in every browser that imports it. */
  id: v.pipe(v.string(), v.nonEmpty()),
  kind: v.picklist(['own', 'daily', 'challenge', 'side']),
  /** In milliseconds since 1970. */
  endedAt: timeSchema,
  /** `replaced`: by another game, as from a second tab. `left`: a side game went out of sight. */
  reason: v.picklist(['won', 'lost', 'restart', 'retry', 'replaced', 'left']),
  /** Where it was played in this browser: its kind, or for a side game its visit. */
  table: v.optional(v.string()),
  save: v.string(),
});

/** All that is known of a past game. The rest follows from its save. */
export type Ended = v.InferOutput<typeof endedSchema>;

/** The games that are on their way to the database, oldest first. */
export const storedEnded = openStored('ended', v.object({ games: v.array(endedSchema) }), {
  games: [],
});

/** Without a database they must not fill the room that the games under way need. */
const mostWaiting = 50;

export function noteEnded(game: Ended): void {
  storedEnded.update(({ games }) => ({ games: [...games, game].slice(-mostWaiting) }));
}
