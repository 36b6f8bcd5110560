// Turns a turn's events into keyframes. Times are in units of one plain move.
import type { GameState, Tile, TurnEvents } from '@2048/core';

/** A tile at a moment: `offset` is how many cells it is from where it rests, away from the wall. */
export type Frame = readonly [time: number, offset: number, scale: number];

/** A tile that more than one link of merges made. */
interface Chain {
  readonly tile: Tile;
  readonly merges: number;
  /** When its last link closes. */
  readonly time: number;
}

export interface Timeline {
  /** By tile id. A tile that stays still has none. */
  readonly tracks: Map<number, Frame[]>;
  readonly chains: Chain[];
}

/** A tile on its way: `place` counts cells from the wall. */
interface Actor {
  readonly tile: Tile;
  /** The link that makes it, or 0 if it was there before the move. */
  readonly link: number;
  readonly merges: number;
  readonly frames: Frame[];
  place: number;
  into?: Actor;
}

const slideTime = 0.65;
const popTime = 1 - slideTime;
const popScale = 1.16;

/** A new tile, hidden until `time`. */
export function growIn(time: number): Frame[] {
  return [
    [time, 0, 0],
    [time + 0.5, 0, 1],
  ];
}

/** A chain's flourish: it springs up at `time`, stays a moment, and is gone. */
export function flourishAt(time: number): Frame[] {
  return [
    [time, 0, 0],

    [time + 0.5, 0, 1],
    [time + 2.4, 0, 1],
    [time + 2.9, 0, 0],
  ];
}

/** The tiles of each line before the move, from the wall outward, linked to what they become. */
function castLines(
  { tiles }: GameState,
  { slides, merges, newTile }: TurnEvents,
  lineOf: (tile: Tile) => number,
  placeOf: (tile: Tile) => number,
): Actor[][] {
  const before = new Map(slides.map(({ from }) => [from.id, from]));
  const actors = new Map<number, Actor>();
  const lines: Actor[][] = [];

  function actorOf(tile: Tile): Actor {
    let actor = actors.get(tile.id);
    if (!actor) {
      actor = { tile, link: 0, merges: 0, frames: [], place: placeOf(before.get(tile.id) ?? tile) };
      (lines[lineOf(tile)] ??= []).push(actor);
    }
    return actor;
  }

  for (const { sources, tile } of merges) {
    const front = actorOf(sources[0]);
    const back = actorOf(sources[1]);
    const link = Math.max(front.link, back.link) + 1;
    const made = { tile, link, merges: front.merges + back.merges + 1, frames: [], place: 0 };
    actors.set(tile.id, (front.into = back.into = made));
  }
  for (const tile of tiles) if (tile.id !== newTile.id) actorOf(tile);
  return lines.map((line) => line.sort((a, b) => a.place - b.place));
}

/** Plays a turn link by link: 2 2 4 8 is seen as 4 4 8, then 8 8, then 16. */
export function timelineOf(state: GameState, events: TurnEvents): Timeline {
  const { direction } = events;
  const vertical = direction === 'up' || direction === 'down';
  const farSide =
    direction === 'down' ? state.rules.rows : direction === 'right' ? state.rules.columns : 0;
  const lineOf = (tile: Tile): number => (vertical ? tile.column : tile.row);
  const placeOf = (tile: Tile): number => {
    const index = vertical ? tile.row : tile.column;
    return farSide ? farSide - 1 - index : index;
  };

  const timeline: Timeline = { tracks: new Map(), chains: [] };
  let newTileTime = 0.5;

  function mark(actor: Actor, time: number, scale: number): void {
    actor.frames.push([time, actor.place - placeOf(actor.tile), scale]);
    timeline.tracks.set(actor.tile.id, actor.frames);
  }

  castLines(state, events, lineOf, placeOf).forEach((cast, lineIndex) => {
    const lastLink = (actor: Actor): number => (actor.into ? lastLink(actor.into) : actor.link);
    const links = Math.max(1, ...cast.map(lastLink));
    // A long chain closes its links faster, so that it stays brisk.
    const linkTime = Math.min(0.9, 2.7 / (links - 1));
    const pause = linkTime * 0.45;
    let line = cast;
    for (let link = 1; link <= links; link++) {
      const end = slideTime + (link - 1) * linkTime;
      const start = link === 1 ? 0 : end - linkTime + pause;
      const next: Actor[] = [];
      for (const actor of line) {
        const made = actor.into?.link === link ? actor.into : undefined;
        if (made && made !== next.at(-1)) {
          made.place = next.length;
          const pop = link === links ? popTime : pause;
          mark(made, end, 0);
          mark(made, end, 1);
          mark(made, end + pop / 2, popScale);
          mark(made, end + pop, 1);
          if (link > 1 && !made.into) {
            timeline.chains.push({ tile: made.tile, merges: made.merges, time: end });
          }
        }
        if ((made ?? actor) !== next.at(-1)) next.push(made ?? actor);
        if (actor.place !== next.length - 1) {
          mark(actor, start, 1);
          actor.place = next.length - 1;
          mark(actor, end, 1);
        }
        // At the last link the new tile covers its sources, which saves animating them away.
        if (made && link < links) {
          mark(actor, end, 1);
          mark(actor, end, 0);
        }
      }
      line = next;
      // In a line that is still closing up, the new tile's cell may not be free yet.
      if (link > 1 && lineIndex === lineOf(events.newTile)) newTileTime = start;
    }
  });

  timeline.tracks.set(events.newTile.id, growIn(newTileTime));
  return timeline;
}
