import { isWon, type Session } from '@2048/core';
import * as v from 'valibot';
import { counts } from './counting.js';
import { largestTile } from './largest-tile.js';
import type { Mode } from './modes.js';
import { countSchema, openStored, type Stored } from './storage/stored.js';

/** The furthest that a game has come, whatever was undone since. */
const outcomeSchema = v.object({
  tile: v.pipe(
    countSchema,
    v.check((tile) => Number.isInteger(Math.log2(tile))),
  ),
  /** Won before any help from the solver. */
  won: v.boolean(),
  assisted: v.boolean(),
});

/** What one other browser had counted by itself when it last exported. */
const shareSchema = v.object({
  exportedAt: countSchema,
  tally: v.array(v.object({ ...outcomeSchema.entries, games: v.pipe(v.number(), v.integer()) })),
});

const statsSchema = v.object({
  /** The best score without the solver. */
  best: countSchema,
  /** How many games have each outcome. */
  tally: v.array(v.object({ ...outcomeSchema.entries, games: countSchema })),
  /** The latest games, newest first, so that more moves change their outcome and add no game. */
  recent: v.array(v.object({ ...outcomeSchema.entries, seed: v.string() })),
  /** The parts of the tally that were imported, by the browser that they came from. */
  shares: v.optional(v.record(v.string(), shareSchema)),
});

export type Outcome = v.InferOutput<typeof outcomeSchema>;

/** One mode's statistics. They stay small, however many games are played. */
export type Stats = v.InferOutput<typeof statsSchema>;

export const recentGames = 20;

function isSame(one: Outcome, other: Outcome): boolean {
  return one.tile === other.tile && one.won === other.won && one.assisted === other.assisted;
}

function count(tally: Stats['tally'], outcome: Outcome, change: 1 | -1): Stats['tally'] {
  const { tile, won, assisted } = outcome;
  const games = (tally.find((entry) => isSame(entry, outcome))?.games ?? 0) + change;
  const others = tally.filter((entry) => !isSame(entry, outcome));
  return games > 0 ? [...others, { tile, won, assisted, games }] : others;
}

/** A game is known by its seed. If there is nothing new, the same object comes back. */
function withGame(stats: Stats, session: Session): Stats {
  const { game } = session;
  const assisted = !counts(session);
  const seed = String(game.seed);
  const before = stats.recent.find((entry) => entry.seed === seed);
  const now = {
    seed,
    tile: Math.max(largestTile(game), before?.tile ?? 0),
    won: !!before?.won || (isWon(game) && !assisted),
    assisted,
  };
  const best = Math.max(stats.best, assisted ? 0 : game.score);
  if (before && isSame(before, now) && best === stats.best) return stats;
  return {
    ...stats,
    best,
    tally: count(before ? count(stats.tally, before, -1) : stats.tally, now, 1),
    recent: [now, ...stats.recent.filter((entry) => entry !== before)].slice(0, recentGames),
  };
}

const opened: Record<string, Stored<Stats>> = {};

export function statsName({ merge, size }: Mode): string {
  return `stats:${merge}-${size}`;
}

export function storedStats(mode: Mode): Stored<Stats> {
  const name = statsName(mode);
  return (opened[name] ??= openStored(name, statsSchema, { best: 0, tally: [], recent: [] }));
}

/** Call it after each move. */
export function recordGame(mode: Mode, session: Session): void {
  storedStats(mode).update((stats) => withGame(stats, session));
}
