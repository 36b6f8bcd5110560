import type { Clip } from './motion.js';

/** A tile at a moment. `down` and `right` say how many cells it is from where it rests. */
export interface Frame {
  /** In units of one plain move. */
  readonly time: number;
  readonly down: number;
  readonly right: number;
  readonly scale: number;
}

/** A tile's frames in order of time. It waits in the first, and is at rest after the last. */
export type Track = readonly Frame[];

function inPlace(time: number, scale: number): Frame {
  return { time, down: 0, right: 0, scale };
}

/** A new tile, hidden until `time`. */
export function growIn(time: number): Track {
  return [inPlace(time, 0), inPlace(time + 0.5, 1)];
}

/** A tile that is gone by `time`. */
export function shrinkAway(time: number): Track {
  return [inPlace(0, 1), inPlace(time, 0)];
}

/** A chain's flourish: it springs up at `time`, stays a moment, and is gone. */
export function flourishAt(time: number): Track {
  return [
    inPlace(time, 0),
    inPlace(time + 0.5, 1.25),
    inPlace(time + 0.9, 1),
    inPlace(time + 2.4, 1),
    inPlace(time + 2.9, 0),
  ];
}

/** In cells and not pixels, so that a resize cannot upset it. */
function distanceOf(cells: number): string {
  return cells === 0 ? '0' : `calc(${cells} * (100% + var(--g2048-_gap)))`;
}

function transformOf({ down, right, scale }: Frame): string {
  return `translate(${distanceOf(right)}, ${distanceOf(down)}) scale(${scale})`;
}

/** A track as one animation of the element's transform. */
export function clipOf(element: HTMLElement, track: Track): Clip {
  const [first] = track;
  const frames = first && first.time > 0 ? [{ ...first, time: 0 }, ...track] : track;
  const length = Math.max(...frames.map(({ time }) => time));
  return {
    element,
    keyframes: { transform: frames.map(transformOf) },
    length,
    // An array eases each stretch between two frames, and not the whole track.
    timing: { times: frames.map(({ time }) => time / length), ease: ['easeOut'] },
  };
}
