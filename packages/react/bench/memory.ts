import type { Page } from '@playwright/test';
import { keys, type Contender } from './contenders.js';

export interface Footprint {
  heapKb: number;
  /** Those that are detached but still held count too. */
  nodes: number;
}

/** Makes moves from within the page, each in mid-animation of the last, and begins again after a loss. */
export async function playFast(page: Page, { saveKey }: Contender, moves: number): Promise<void> {
  await page.evaluate(
    async ([codes, count, name]) => {
      for (let turn = 0, made = 0; made < count; turn++) {
        const before = localStorage.getItem(name);
        const code = codes[turn % 4] ?? '';
        const which = [37, 40, 39, 38][turn % 4] ?? 0;
        document.body.dispatchEvent(
          new KeyboardEvent('keydown', { code, which, keyCode: which, bubbles: true }),
        );
        if (localStorage.getItem(name) !== before) made++;
        await (turn % 20 ? Promise.resolve() : new Promise(requestAnimationFrame));
        document
          .querySelector<HTMLElement>('.game-over .retry-button, [data-part="overlay"] button')
          ?.click();
      }
    },
    [keys, moves, saveKey] as const,
  );
}

export async function measureFootprint(page: Page): Promise<Footprint> {
  await page.waitForTimeout(1200);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('HeapProfiler.collectGarbage');
  await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize } = await cdp.send('Runtime.getHeapUsage');
  const { nodes } = await cdp.send('Memory.getDOMCounters');
  await cdp.detach();
  return { heapKb: Math.round(usedSize / 1000), nodes };
}
