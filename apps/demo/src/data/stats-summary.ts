import type { Stats } from './stats.js';

/** How many games had `tile` as their largest. */
export interface Bar {
  readonly tile: number;
  readonly games: number;
  readonly assisted: number;
}

interface Summary {
  readonly games: number;
  readonly wins: number;
  /** From the smallest tile that a game ended on to the largest, with no gaps. */
  readonly bars: readonly Bar[];
}

export function summarize({ tally }: Stats): Summary {
  const total = (matches: (entry: Stats['tally'][number]) => boolean): number =>
    tally.filter(matches).reduce((sum, entry) => sum + entry.games, 0);
  const tiles = tally.map((entry) => entry.tile);
  const bars: Bar[] = [];
  for (let tile = Math.min(...tiles); tile <= Math.max(...tiles); tile *= 2) {
    bars.push({
      tile,
      games: total((entry) => entry.tile === tile),
      assisted: total((entry) => entry.tile === tile && entry.assisted),
    });
  }
  return { games: total(() => true), wins: total((entry) => entry.won), bars };
}
