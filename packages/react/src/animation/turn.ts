// Turns a turn's events into tracks. Times are in units of one plain move.
import type { Direction, GameState, Tile, TurnEvents } from '@2048/core';
import type { Chain, Timeline } from './timeline.js';
import { growIn, type Frame, type Track } from './track.js';

/** A tile on its way. */
interface Sprite {
  readonly tile: Tile;
  /** The link that makes it, or 0 if it was there before the move. */
  readonly link: number;
  /** How many merges went into it. */
  readonly merges: number;
  readonly frames: Frame[];
  /** Its place in its line, as far as it has been played. */
  place: number;
  /** What it merges into. */
  into?: Sprite;
}

/** The board as seen from the side that the tiles move toward. */
interface Wall {
  /** One cell's step away from it. */
  readonly away: Pick<Frame, 'down' | 'right'>;
  lineOf(tile: Tile): number;
  /** It grows by one with each step away. */
  placeOf(tile: Tile): number;
}

/** One step of a line: its tiles slide from `start` to `end`, and what they make pops for `pop`. */
interface Link {
  readonly number: number;
  readonly start: number;
  readonly end: number;
  readonly pop: number;
}

const slideTime = 0.65;
const popTime = 1 - slideTime;
const popScale = 1.16;
/** The new tile starts this long before its line is still, when its cell is all but clear. */
const newTileLead = 0.15;

const stepsAway: Record<Direction, Wall['away']> = {
  up: { down: 1, right: 0 },
  down: { down: -1, right: 0 },
  left: { down: 0, right: 1 },
  right: { down: 0, right: -1 },
};

function wallOf(direction: Direction): Wall {
  const away = stepsAway[direction];
  return {
    away,
    lineOf: ({ row, column }) => (away.down ? column : row),
    placeOf: ({ row, column }) => row * away.down + column * away.right,
  };
}

/** The tile of the new position that a sprite ends as. */
function resultOf({ tile, into }: Sprite): Tile {
  return into ? resultOf(into) : tile;
}

/** Every tile of the turn but the new one, each linked to what it becomes. */
function spritesOf({ tiles }: GameState, events: TurnEvents, wall: Wall): Sprite[] {
  const starts = new Map(events.slides.map(({ from }) => [from.id, from]));
  const sprites = new Map<number, Sprite>();

  function spriteOf(tile: Tile): Sprite {
    const place = wall.placeOf(starts.get(tile.id) ?? tile);
    const sprite = sprites.get(tile.id) ?? { tile, link: 0, merges: 0, frames: [], place };
    sprites.set(tile.id, sprite);
    return sprite;
  }

  for (const { sources, tile } of events.merges) {
    const front = spriteOf(sources[0]);
    const back = spriteOf(sources[1]);
    const link = Math.max(front.link, back.link) + 1;
    const made = { tile, link, merges: front.merges + back.merges + 1, frames: [], place: 0 };
    front.into = made;
    back.into = made;
    sprites.set(tile.id, made);
  }
  for (const tile of tiles) {
    if (tile.id !== events.newTile.id) spriteOf(tile);
  }
  return [...sprites.values()];
}

/** The times of a line's links. A long chain closes them faster, so that it stays brisk. */
function linksOf(count: number): Link[] {
  const linkTime = Math.min(0.9, 2.7 / (count - 1));
  const pause = linkTime * 0.45;
  const links: Link[] = [];
  let start = 0;
  for (let number = 1; number <= count; number++) {
    const end = slideTime + (number - 1) * linkTime;
    const pop = number === count ? popTime : pause;
    links.push({ number, start, end, pop });
    start = end + pop;
  }
  return links;
}

function addFrame(sprite: Sprite, wall: Wall, time: number, scale: number): void {
  const cells = sprite.place - wall.placeOf(sprite.tile);
  sprite.frames.push({ time, down: cells * wall.away.down, right: cells * wall.away.right, scale });
}

/**
 * Plays one link, and gives the line that is left, from the wall outward. Each tile heads for the
 * cell where the events end it, and waits behind any that is still in its way.
 */
function playLink(
  line: readonly Sprite[],
  { number, start, end, pop }: Link,
  wall: Wall,
): Sprite[] {
  const next: Sprite[] = [];
  let place = -Infinity;
  for (const sprite of line) {
    const successor = sprite.into?.link === number ? sprite.into : sprite;
    if (successor !== next.at(-1)) {
      next.push(successor);
      place = Math.max(place + 1, wall.placeOf(resultOf(successor)));
    }
    const merges = successor !== sprite;
    if (sprite.place === place && !merges) continue;

    addFrame(sprite, wall, start, 1);
    sprite.place = place;
    addFrame(sprite, wall, end, 1);
    if (!merges) continue;

    // It goes just as its successor appears: under a tile with a clear face, it would show through.
    addFrame(sprite, wall, end, 0);
    if (successor.frames.length === 0) {
      successor.place = place;
      addFrame(successor, wall, end, 0);
      addFrame(successor, wall, end, 1);
      addFrame(successor, wall, end + pop / 2, popScale);
      addFrame(successor, wall, end + pop, 1);
    }
  }
  return next;
}

/** Plays a turn link by link: 2 2 4 8 is seen as 4 4 8, then 8 8, then 16. */
export function turnTimeline(state: GameState, events: TurnEvents): Timeline {
  const wall = wallOf(events.direction);
  const allSprites = spritesOf(state, events, wall);
  const chains: Chain[] = [];
  let newTileTime = slideTime - newTileLead;

  for (const index of new Set(allSprites.map(({ tile }) => wall.lineOf(tile)))) {
    const sprites = allSprites.filter(({ tile }) => wall.lineOf(tile) === index);
    let line = sprites.filter(({ link }) => link === 0).sort((a, b) => a.place - b.place);
    for (const link of linksOf(Math.max(1, ...sprites.map((sprite) => sprite.link)))) {
      line = playLink(line, link, wall);
      if (index === wall.lineOf(events.newTile)) newTileTime = link.end - newTileLead;
      for (const { tile, merges, link: madeBy, into } of line) {
        const endsChain = madeBy === link.number && madeBy > 1 && !into;
        if (endsChain) chains.push({ tile, merges, time: link.end });
      }
    }
  }

  const tracks = new Map<number, Track>([[events.newTile.id, growIn(newTileTime)]]);
  for (const { tile, frames } of allSprites) {
    if (frames.length > 0) tracks.set(tile.id, frames);
  }
  return { tracks, ghosts: events.merges.flatMap(({ sources }) => sources), chains };
}
