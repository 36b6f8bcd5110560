// A tally does not say which games it counts, so two cannot simply be added. Each record therefore
// notes every other browser's share in it, and an import adds only what a share has gained since.
import { recentGames, type Outcome, type Stats } from '../stats.js';

type Shares = NonNullable<Stats['shares']>;

/** In a share, a count is negative where one browser played on with a game that another began. */
type Tally = Stats['tally'];

function sum(...tallies: Tally[]): Tally {
  const totals = new Map<string, Tally[number]>();
  for (const { tile, won, assisted, games } of tallies.flat()) {
    const key = [tile, won, assisted].join();
    totals.set(key, { tile, won, assisted, games: games + (totals.get(key)?.games ?? 0) });
  }
  return [...totals.values()].filter(({ games }) => games !== 0);
}

function negated(tally: Tally): Tally {
  return tally.map((entry) => ({ ...entry, games: -entry.games }));
}

function isFurther(one: Outcome, other: Outcome): boolean {
  return one.tile === other.tile ? one.assisted && !other.assisted : one.tile > other.tile;
}

/** Both lists in turn, so that each browser's game under way is among them. */
function mergeRecent(here: Stats['recent'], there: Stats['recent']): Stats['recent'] {
  const bySeed = new Map<string, Stats['recent'][number]>();
  for (let place = 0; place < recentGames; place++) {
    for (const game of [here[place], there[place]]) {
      const known = game && bySeed.get(game.seed);
      if (game && (!known || isFurther(game, known))) bySeed.set(game.seed, game);
    }
  }
  return [...bySeed.values()].slice(0, recentGames);
}

/** The games that both have without any import, as in two copies of one browser profile. */
function countedByBoth(here: Stats, there: Stats): Tally {
  return there.recent.flatMap((game) => {
    const twin = here.recent.find(({ seed }) => seed === game.seed);
    return twin ? [{ ...(isFurther(game, twin) ? twin : game), games: 1 }] : [];
  });
}

export interface Origin {
  /** The browser that imports. */
  readonly self: string;
  /** The one that exported, and when. */
  readonly browser: string;
  readonly exportedAt: number;
}

export function mergeStats(here: Stats, there: Stats, origin: Origin): Stats {
  const { self, browser, exportedAt } = origin;
  const known = here.shares ?? {};
  const passedOn = Object.values(there.shares ?? {}).map(({ tally }) => negated(tally));
  const offered: Shares = {
    ...there.shares,
    [browser]: { exportedAt, tally: sum(there.tally, ...passedOn) },
  };
  const news = Object.entries(offered).filter(
    ([id, share]) => id !== self && share.exportedAt > (known[id]?.exportedAt ?? -1),
  );
  const best = Math.max(here.best, there.best);
  if (news.length === 0) return { ...here, best };

  const gains = news.map(([id, { tally }]) => sum(tally, negated(known[id]?.tally ?? [])));
  const haveMet = Object.keys(offered).some((id) => id === self || id in known);
  const twice = haveMet ? [] : countedByBoth(here, there);
  return {
    best,
    tally: sum(here.tally, ...gains, negated(twice)).filter(({ games }) => games > 0),
    recent: mergeRecent(here.recent, there.recent),
    shares: { ...known, ...Object.fromEntries(news) },
  };
}
