import type { GameState, Slide, Tile } from '@2048/core';

/** What an edit did to the tiles. */
export interface EditEvents {
  readonly slides: readonly Slide[];
  readonly removed: readonly Tile[];
  readonly added: readonly Tile[];
}

/** An edit has no events of its own, but a tile that it moves keeps its id. */
export function editEventsOf(before: GameState, after: GameState): EditEvents {
  const leftOver = new Map(before.tiles.map((tile) => [tile.id, tile]));
  const slides: Slide[] = [];
  const added: Tile[] = [];
  for (const to of after.tiles) {
    const from = leftOver.get(to.id);
    leftOver.delete(to.id);
    if (!from) added.push(to);
    else if (from.row !== to.row || from.column !== to.column) slides.push({ from, to });
  }
  return { slides, removed: [...leftOver.values()], added };
}
