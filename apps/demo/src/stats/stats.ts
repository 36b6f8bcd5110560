import { isWon, type Session } from '@2048/core';
import { largestTile } from '../play/largest-tile.js';
import type { Mode } from '../play/modes.js';
import { isCount, isRecord } from '../storage/checks.js';
import { openStored, type Stored } from '../storage/stored.js';

/** The furthest that a game has come, whatever was undone since. */
interface Outcome {
  readonly tile: number;
  /** Won before any help from the solver. */
  readonly won: boolean;
  readonly assisted: boolean;
}

/** One mode's statistics. They stay small, however many games are played. */
export interface Stats {
  /** The best score without the solver. */
  readonly best: number;
  /** How many games have each outcome. */
  readonly tally: readonly (Outcome & { readonly games: number })[];
  /** The latest games, newest first, so that more moves change their outcome and add no game. */
  readonly recent: readonly (Outcome & { readonly seed: string })[];
}

const recentGames = 20;

function isOutcome(value: unknown): value is Outcome & Record<string, unknown> {
  return (
    isRecord(value) &&
    isCount(value.tile) &&
    Number.isInteger(Math.log2(value.tile)) &&
    typeof value.won === 'boolean' &&
    typeof value.assisted === 'boolean'
  );
}

function parseStats({ best, tally, recent }: Record<string, unknown>): Stats | undefined {
  const isReadable =
    isCount(best) &&
    Array.isArray(tally) &&
    tally.every((entry) => isOutcome(entry) && isCount(entry.games)) &&
    Array.isArray(recent) &&
    recent.every((entry) => isOutcome(entry) && typeof entry.seed === 'string');
  return isReadable ? { best, tally, recent } : undefined;
}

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
function withGame(stats: Stats, { game, assisted }: Session): Stats {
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
    best,
    tally: count(before ? count(stats.tally, before, -1) : stats.tally, now, 1),
    recent: [now, ...stats.recent.filter((entry) => entry !== before)].slice(0, recentGames),
  };
}

const opened: Record<string, Stored<Stats>> = {};

export function storedStats({ merge, size }: Mode): Stored<Stats> {
  const name = `stats:${merge}-${size}`;
  return (opened[name] ??= openStored(name, { best: 0, tally: [], recent: [] }, parseStats));
}

/** Call it after each move. */
export function recordGame(mode: Mode, session: Session): void {
  storedStats(mode).update((stats) => withGame(stats, session));
}
