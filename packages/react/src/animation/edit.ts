import type { EditEvents } from './edit-events.js';
import type { Timeline } from './timeline.js';
import { growIn, shrinkAway, type Track } from './track.js';

/** A swap is rarer than a move and may cross the board, so it is given longer. */
const slideTime = 1.5;
const shrinkTime = 1;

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
