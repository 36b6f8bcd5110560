// One record for each game. Two copies of a record merge field by field, each field to its maximum, so
// neither order nor repetition changes the result.
import { isWon, serialize, toBoard, type Session } from '@2048/core';
import * as v from 'valibot';
import { lookAt } from '../as-played.js';
import { largestTile } from '../largest-tile.js';
import { merges } from '../modes.js';
import { countSchema } from '../storage/stored.js';

/** In milliseconds since 1970, up to the last that a `Date` can hold. 0 if it is not known. */
export const timeSchema = v.pipe(countSchema, v.maxValue(8.64e15));

export const kindSchema = v.picklist(['own', 'daily', 'challenge', 'side']);

const tileSchema = v.pipe(
  v.number(),
  v.check((tile) => tile === 0 || (tile > 1 && Number.isInteger(Math.log2(tile)))),
);

/** The furthest that a game has come, whatever was undone since. A tile of 0 counts as no game. */
export const outcomeSchema = v.object({
  tile: tileSchema,
  /** Won before any help from the solver. */
  won: v.boolean(),
  assisted: v.boolean(),
});

/** A game at its highest score. */
const peakSchema = v.object({
  score: v.pipe(v.number(), v.finite(), v.minValue(0)),
  status: v.picklist(['playing', 'won', 'lost']),
  moves: countSchema,
  tile: tileSchema,
  /** When a move reached it. A deletion removes the saves that are older. */
  at: timeSchema,
  /** Of a daily game, whose result shows it. */
  board: v.optional(v.array(v.array(countSchema))),
  save: v.optional(v.string()),
});

export const recordSchema = v.object({
  /** The table, a colon, and then an own game's seed or a try's random id. */
  id: v.string(),
  kind: kindSchema,
  /** Where it is played: a mode, a day, a challenge or a side game. A table has one game at a time. */
  table: v.string(),
  rules: v.object({ merge: v.picklist(merges), rows: countSchema, columns: countSchema }),
  ...outcomeSchema.entries,
  /** Its highest score before any help, and after. */
  unaided: v.optional(peakSchema),
  helped: v.optional(peakSchema),
  /** Where the player left it. */
  last: v.object({
    at: timeSchema,
    /** By the device's clock, which `at` may be ahead of. A change made by version 1 has none. */
    date: v.optional(timeSchema),
    moves: countSchema,
    isGivenUp: v.boolean(),
    save: v.optional(v.string()),
  }),
  /** Which try at its table it was, from 1. */
  attempt: v.optional(countSchema),
  deletedAt: v.optional(timeSchema),
  /** What a tally of version 1 already counts it as. */
  tallied: v.optional(outcomeSchema),
});

export type GameRecord = v.InferOutput<typeof recordSchema>;
export type Peak = v.InferOutput<typeof peakSchema>;

interface Moment {
  readonly at: number;
  readonly date?: number | undefined;
  /** Whether a move led to the session. */
  readonly isMove?: boolean;
  readonly isGivenUp?: boolean;
}

/** The record of this one session. */
export function recordOf(
  identity: Pick<GameRecord, 'id' | 'kind' | 'table' | 'attempt'>,
  session: Session,
  { at, date, isMove = false, isGivenUp = false }: Moment,
): GameRecord {
  const save = serialize(session);
  // Moves that can be redone are part of the game.
  const end = session.cursor < session.length ? lookAt(session, session.length) : session;
  const { game, length: moves } = end;
  const { merge, rows, columns } = game.rules;
  const { assisted } = session;
  const peak: Peak = {
    score: game.score,
    status: isWon(game) ? 'won' : game.status,
    moves,
    tile: largestTile(game),
    at: isMove ? at : 0,
    board: identity.kind === 'daily' ? toBoard(game) : undefined,
    save: end === session ? save : serialize(end),
  };
  return {
    ...identity,
    rules: { merge, rows, columns },
    tile: peak.tile,
    won: isWon(game) && !assisted,
    assisted,
    [assisted ? 'helped' : 'unaided']: peak,
    last: { at, date, moves, isGivenUp, save },
  };
}

type Rank = readonly (number | boolean | string)[];

/** The one with the higher rank, compared from its first place. */
export function maxBy<T>(rank: (value: NonNullable<T>) => Rank, one: T, other: T): T {
  if (!one || !other) return one ?? other;
  const [ours, theirs] = [rank(one), rank(other)];
  const place = ours.findIndex((value, index) => value !== theirs[index]);
  return (theirs[place] ?? 0) > (ours[place] ?? 0) ? other : one;
}

function rankOfPeak({ score, status, moves, at, tile, board, save = '' }: Peak): Rank {
  return [score, status !== 'playing', moves, at, status, tile, String(board), save];
}

export function rankOfLast({
  at,
  date = 0,
  moves,
  isGivenUp,
  save = '',
}: GameRecord['last']): Rank {
  return [at, moves, isGivenUp, save, date];
}

export function merge(one: GameRecord, other: GameRecord): GameRecord {
  const deletedAt = maxBy((time) => [time], one.deletedAt, other.deletedAt);
  const last = maxBy(rankOfLast, one.last, other.last);
  function peak(name: 'unaided' | 'helped'): Peak | undefined {
    const higher = maxBy(rankOfPeak, one[name], other[name]);
    return higher && deletedAt && higher.at <= deletedAt ? { ...higher, save: undefined } : higher;
  }
  return {
    id: one.id,
    kind: one.kind,
    table: one.table,
    rules: one.rules,
    tile: Math.max(one.tile, other.tile),
    won: one.won || other.won,
    assisted: one.assisted || other.assisted,
    unaided: peak('unaided'),
    helped: peak('helped'),
    last: deletedAt && last.isGivenUp ? { ...last, save: undefined } : last,
    attempt: maxBy((attempt) => [attempt], one.attempt, other.attempt),
    deletedAt,
    tallied: maxBy(({ tile, won, assisted }) => [tile, won, assisted], one.tallied, other.tallied),
  };
}

export function union(...lists: (readonly GameRecord[])[]): GameRecord[] {
  const byId = new Map<string, GameRecord>();
  for (const record of lists.flat()) {
    const known = byId.get(record.id);
    byId.set(record.id, known ? merge(known, record) : record);
  }
  return [...byId.values()];
}

/** The highest score without help. */
export function bestOf(records: readonly GameRecord[]): number {
  return records.reduce((best, { unaided }) => Math.max(best, unaided?.score ?? 0), 0);
}

/** Whether merging `record` into `known` would change it. */
export function addsTo(known: GameRecord | undefined, record: GameRecord): boolean {
  return !known || JSON.stringify(merge(known, record)) !== JSON.stringify(merge(known, known));
}

export function savesOf({ unaided, helped, last }: GameRecord): string[] {
  return [unaided?.save, helped?.save, last.save].filter((save) => save !== undefined);
}
