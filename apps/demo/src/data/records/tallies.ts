// Version 1 counted games that it did not keep. Its counts stay, one tally for each mode and browser.
import * as v from 'valibot';
import { openStored } from '../storage/stored.js';
import { maxBy, outcomeSchema, timeSchema } from './record.js';

/** A count is negative where a browser played on with a game that another had counted. */
export const countsSchema = v.array(
  v.object({ ...outcomeSchema.entries, games: v.pipe(v.number(), v.safeInteger()) }),
);

const talliesSchema = v.object({
  /** By the mode's table, a colon, and the browser. */
  tallies: v.record(v.string(), v.object({ at: timeSchema, counts: countsSchema })),
});

export type Counts = v.InferOutput<typeof countsSchema>;
export type Tallies = v.InferOutput<typeof talliesSchema>;

export const storedTallies = openStored('tallies', talliesSchema, { tallies: {} });

export function mergeTallies(here: Tallies, there: Tallies): Tallies {
  const tallies = { ...here.tallies };
  for (const [id, tally] of Object.entries(there.tallies)) {
    tallies[id] = maxBy(({ at }) => [at], tallies[id] ?? tally, tally);
  }
  return { tallies };
}
