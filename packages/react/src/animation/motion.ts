import { animate } from 'framer-motion/dom/mini';
import { mayMove } from './may-move.js';

/** One element's animation. */
export interface Clip {
  readonly element: HTMLElement;
  readonly keyframes: Parameters<typeof animate>[1];
  /** In units of one plain move. */
  readonly length: number;
  readonly timing?: Parameters<typeof animate>[2];
}

/** Starting one frame in lets the very first frame after a key show movement. */
const headStartSeconds = 0.012;

/** Starts a clip, and gives the function that stops it. Either way it leaves no style behind. */
function playClip(clip: Clip, durationMs: number, onDone: () => void): () => void {
  const { element, keyframes, length, timing } = clip;
  const names = Object.keys(keyframes);
  const ownStyle = Object.fromEntries(
    names.map((name) => [name, Reflect.get(element.style, name)]),
  );
  let unfinished = names.length;

  // In a list, since framer-motion does not know an iframe's element for an element.
  const animation = animate([element], keyframes, {
    duration: (length * durationMs) / 1000,
    delay: -headStartSeconds,
    ...timing,
    // This comes once for each property, just after its last keyframe is written into the style.
    onComplete() {
      Object.assign(element.style, ownStyle);
      unfinished -= 1;
      if (unfinished === 0) onDone();
    },
  });
  return () => animation.cancel();
}

/**
 * Starts clips together, and gives the function that stops them. They are done at once if nothing
 * should move: animation is off, the player asked for less motion, or nobody is looking.
 */
export function playClips(
  clips: readonly Clip[],
  durationMs: number,
  onDone?: () => void,
): (() => void) | undefined {
  const [first] = clips;
  if (!first || !(durationMs > 0) || !mayMove(first.element)) {
    onDone?.();
    return undefined;
  }

  let unfinished = clips.length;
  const stops = clips.map((clip) =>
    playClip(clip, durationMs, () => {
      unfinished -= 1;
      if (unfinished === 0) onDone?.();
    }),
  );
  return () => {
    for (const stop of stops) stop();
  };
}
