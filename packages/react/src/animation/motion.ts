import type { Direction } from '@2048/core';
import { animate } from 'framer-motion/dom/mini';
import type { Frame } from './timeline.js';

/** One element's animation. Its `length` is in units of one plain move. */
export type Clip = readonly [
  element: HTMLElement,
  keyframes: Parameters<typeof animate>[1],
  length: number,
  timing?: Parameters<typeof animate>[2],
];

/** Starting one frame in lets the very first frame after a key show movement. */
const headStartSeconds = 0.012;

/**
 * Starts clips together, and gives the function that stops them leaving nothing behind. They are
 * done at once if nothing should move: animation is off, the player asked for less motion, nobody
 * is looking, or there is no Element.animate, as in jsdom.
 */
export function playClips(
  clips: readonly Clip[],
  durationMs: number,
  onDone?: () => void,
): (() => void) | undefined {
  const moves =
    durationMs > 0 &&
    !document.hidden &&
    clips[0]?.[0].animate &&
    !globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
  if (!moves) return void onDone?.();

  const running = clips.map(([element, keyframes, length, timing]) =>
    animate(element, keyframes, {
      duration: (length * durationMs) / 1000,
      delay: -headStartSeconds,
      ...timing,
    }),
  );
  void Promise.all(running).then(onDone);
  return () => {
    for (const animation of running) animation.cancel();
    // framer-motion leaves the last keyframe behind, and an undo can bring a hidden tile back.
    for (const [{ style }] of clips) style.transform = style.opacity = '';
  };
}

/** Frames as one transform, in cells and not pixels, so that a resize cannot upset it. */
export function clipOf(element: HTMLElement, track: readonly Frame[], direction?: Direction): Clip {
  const [start, offset = 0, scale = 1] = track[0] ?? [];
  const frames: readonly Frame[] = start ? [[0, offset, scale], ...track] : track;
  const length = Math.max(...frames.map(([time]) => time));
  const axis = direction === 'up' || direction === 'down' ? 'Y' : 'X';
  const outward = direction === 'up' || direction === 'left' ? 1 : -1;
  const transform = frames.map(
    ([, offset, scale]) =>
      `translate${axis}(${offset && `calc(${offset * outward}*(100% + var(--g2048-_gap)))`}) scale(${scale})`,
  );
  // An array eases each stretch between two frames, and not the whole track.
  const times = frames.map(([time]) => time / length);
  return [element, { transform }, length, { times, ease: ['easeOut'] }];
}
