import type { Direction } from '@2048/core';
import { animate } from 'framer-motion/dom/mini';
import type { Frame } from './timeline.js';

type Keyframes = Parameters<typeof animate>[1];
type Timing = NonNullable<Parameters<typeof animate>[2]>;

/** Animations that start together, and that stop together leaving nothing behind. */
export interface Motion {
  /** `length` and `delay` are in units of one plain move. */
  play(element: HTMLElement, keyframes: Keyframes, length: number, timing?: Timing): void;
  stop(): void;
}

/** Starting one frame in lets the very first frame after a key show movement. */
const headStartSeconds = 0.012;

/**
 * Gives `undefined` if nothing should move: animation is off, the player asked for less motion,
 * nobody is looking, or there is no Element.animate, as in jsdom.
 */
export function startMotion(durationMs: number, onDone?: () => void): Motion | undefined {
  if (!(durationMs > 0) || document.hidden || !('animate' in Element.prototype)) return undefined;
  if (globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches) return undefined;

  const running: [HTMLElement, ReturnType<typeof animate>][] = [];
  let unfinished = 0;
  const onComplete = (): void => {
    if (--unfinished === 0) onDone?.();
  };

  return {
    play(element, keyframes, length, timing) {
      const duration = (length * durationMs) / 1000;
      const options = { duration, delay: -headStartSeconds, onComplete, ...timing };
      unfinished += Object.keys(keyframes).length;
      running.push([element, animate(element, keyframes, options)]);
    },
    stop() {
      for (const [element, animation] of running) {
        if (unfinished) animation.cancel();
        // framer-motion leaves the last keyframe behind, and an undo can bring a hidden tile back.
        element.style.transform = element.style.opacity = '';
      }
    },
  };
}

/** Plays frames as one transform, in cells and not pixels, so that a resize cannot upset it. */
export function playFrames(
  motion: Motion,
  element: HTMLElement,
  track: readonly Frame[],
  direction: Direction,
): void {
  const [first] = track;
  if (!first) return;
  const frames: readonly Frame[] = first[0] ? [[0, first[1], first[2]], ...track] : track;
  const length = Math.max(...frames.map(([time]) => time));
  const axis = direction === 'up' || direction === 'down' ? 'Y' : 'X';
  const outward = direction === 'up' || direction === 'left' ? 1 : -1;
  const transform = frames.map(
    ([, offset, scale]) =>
      `translate${axis}(${offset && `calc(${offset * outward}*var(--g2048-_step))`}) scale(${scale})`,
  );
  // An array eases each stretch between two frames, and not the whole track.
  const times = frames.map(([time]) => time / length);
  motion.play(element, { transform }, length, { times, ease: ['easeOut'] });
}
