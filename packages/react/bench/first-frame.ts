import type { Page } from '@playwright/test';
import { keyAt, tryMove, type Contender } from './contenders.js';

/** Counts frames from the next key until some tile is in the midst of a slide. */
function watchFrames(tile: string): { frames: Promise<number> } {
  const isSliding = (): boolean =>
    document.getAnimations().some(({ effect }) => {
      if (!(effect instanceof KeyframeEffect) || !effect.target?.matches(tile)) return false;
      return effect.getKeyframes().some(({ transform }) => /translate/.test(String(transform)));
    });
  const frames = new Promise<number>((resolve) => {
    let count = 0;
    // A resize is observed after all of a frame's script and style, just before it is painted.
    const probe = document.body.appendChild(document.createElement('div'));
    const observer = new ResizeObserver(() => {
      if (!isSliding() && ++count < 10)
        return void requestAnimationFrame(() => (probe.style.width = `${count}px`));
      observer.disconnect();
      probe.remove();
      resolve(count + 1);
    });
    addEventListener('keydown', () => observer.observe(probe), { once: true, capture: true });
  });
  return { frames };
}

/** For some moves, the frame after the key in which the slide starts. */
export async function measureFirstFrames(page: Page, contender: Contender): Promise<number[]> {
  const found: number[] = [];
  for (let turn = 0; turn < 12; turn++) {
    const watch = await page.evaluateHandle(watchFrames, contender.tile);
    const moved = await tryMove(page, contender, keyAt(turn));
    const frames = await watch.evaluate((watching) => watching.frames);
    if (moved) found.push(frames);
    await page.waitForTimeout(400);
  }
  return found;
}
