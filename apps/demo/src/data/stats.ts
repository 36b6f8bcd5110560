import type { Mode } from './modes.js';
import { bestOf, type GameRecord } from './records/record.js';
import { tableOfMode } from './records/tables.js';
import type { Counts, Tallies } from './records/tallies.js';

/** How many games had `tile` as their largest. */
export interface Bar {
  readonly tile: number;
  readonly games: number;
  readonly assisted: number;
}

interface Stats {
  readonly games: number;
  readonly wins: number;
  readonly best: number;
  /** From the smallest tile that a game ended on to the largest, with no gaps. */
  readonly bars: readonly Bar[];
}

/** One count for each outcome. A negative one is of games that went further, so it is taken from those. */
function settle(counts: Counts): Counts {
  const totals = new Map<number, Counts[number]>();
  for (const { tile, won, assisted, games } of counts) {
    const rank = 4 * Math.log2(tile) + 2 * Number(won) + Number(assisted);
    if (tile)
      totals.set(rank, { tile, won, assisted, games: games + (totals.get(rank)?.games ?? 0) });
  }
  let owed = 0;
  return [...totals]
    .sort(([one], [other]) => one - other)
    .flatMap(([, count]) => {
      const games = count.games - owed;
      owed = Math.max(0, -games);
      return games > 0 ? { ...count, games } : [];
    });
}

export function statsOf(mode: Mode, records: readonly GameRecord[], { tallies }: Tallies): Stats {
  const table = tableOfMode(mode);
  const played = records.filter((record) => record.table === table);
  const counts = settle([
    ...played.map(({ tile, won, assisted }) => ({ tile, won, assisted, games: 1 })),
    ...played.flatMap(({ tallied }) => (tallied ? { ...tallied, games: -1 } : [])),
    ...Object.entries(tallies).flatMap(([id, tally]) => (id.startsWith(table) ? tally.counts : [])),
  ]);
  const total = (matches: (count: Counts[number]) => boolean): number =>
    counts.filter(matches).reduce((sum, count) => sum + count.games, 0);
  const tiles = counts.map((count) => count.tile);
  const bars: Bar[] = [];
  for (let tile = Math.min(...tiles); tile <= Math.max(...tiles); tile *= 2) {
    bars.push({
      tile,
      games: total((count) => count.tile === tile),
      assisted: total((count) => count.tile === tile && count.assisted),
    });
  }
  return { games: total(() => true), wins: total(({ won }) => won), best: bestOf(played), bars };
}
