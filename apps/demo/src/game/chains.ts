import type { TurnEvents } from '@2048/core';

/** For each merge of a turn, how far along its chain it is: 1 if it joins two tiles of the board. */
export function linksOf({ merges }: TurnEvents): number[] {
  const links = new Map<number, number>();
  for (const { sources, tile } of merges) {
    links.set(tile.id, 1 + Math.max(...sources.map(({ id }) => links.get(id) ?? 0)));
  }
  return [...links.values()];
}

/** The most merges that went into one tile in this turn, as the board's flourish counts them. */
export function chainLength({ merges }: TurnEvents): number {
  const lengths = new Map<number, number>();
  for (const { sources, tile } of merges) {
    const [ahead, behind] = sources;
    lengths.set(tile.id, 1 + (lengths.get(ahead.id) ?? 0) + (lengths.get(behind.id) ?? 0));
  }
  return Math.max(0, ...lengths.values());
}
