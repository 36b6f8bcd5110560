import type { GameState, Slide, Tile } from '@2048/core';
import type { Timeline } from './timeline.js';
import { growIn, shrinkAway, type Track } from './track.js';

/** What an edit did to the tiles. */
export interface EditEvents {
  readonly slides: readonly Slide[];
  readonly removed: readonly Tile[];
  readonly added: readonly Tile[];
}

/** A swap is rarer than a move and may cross the board, so it is given longer. */
const slideTime = 1.5;
const shrinkTime = 1;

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

/** A swap slides, a removed tile shrinks away, and an added one grows in. */
export function editTimeline({ slides, removed, added }: EditEvents): Timeline {
  const tracks = new Map<number, Track>();
  for (const { from, to } of slides) {
    tracks.set(to.id, [
      { time: 0, down: from.row - to.row, right: from.column - to.column, scale: 1 },
      { time: slideTime, down: 0, right: 0, scale: 1 },
    ]);
  }
  for (const { id } of removed) tracks.set(id, shrinkAway(shrinkTime));
  // It may be taking a removed tile's cell.
  const growTime = removed.length > 0 ? shrinkTime : 0;
  for (const { id } of added) tracks.set(id, growIn(growTime));
  return { tracks, ghosts: removed, chains: [] };
}
