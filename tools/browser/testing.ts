// What the component's and the demo's browser tests share.
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

/** Playwright's `test`, which here also fails on any error or warning in any of its tabs. */
export const test = base.extend<{ complaints: string[] }>({
  complaints: [
    async ({ context }, provide) => {
      const complaints: string[] = [];
      context.on('weberror', (error) => complaints.push(String(error.error())));
      context.on('console', (message) => {
        if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
      });
      await provide(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

export const arrowKeys = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
} as const;

export function part(within: Page | Locator, name: string): Locator {
  return within.locator(`[data-part="${name}"]`);
}

/** The board that the tiles' attributes describe. Two tiles in one cell show as NaN. */
export function readBoard(within: Page | Locator): Promise<number[][]> {
  return part(within, 'board').evaluate((board) => {
    const cells = [...board.querySelectorAll('[role="row"]')].map((row) =>
      Array.from(row.children, () => 0),
    );
    for (const { dataset } of board.querySelectorAll<HTMLElement>('[data-part="tile"]')) {
      const row = cells[Number(dataset.row)] ?? [];
      const column = Number(dataset.column);
      row[column] = row[column] === 0 ? Number(dataset.value) : NaN;
    }
    return cells;
  });
}

/** Waits until every animation that has an end has reached it. */
export async function settle(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        ({ playState, effect }) =>
          playState !== 'running' || effect?.getTiming().iterations === Infinity,
      ),
  );
}

export async function expectNoAxeViolations(page: Page): Promise<void> {
  await settle(page);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}

/** Drags a real finger from the middle of `target`. Chromium may turn that into a scroll. */
export async function touchSwipe(target: Locator, right: number, down: number): Promise<void> {
  const box = await target.boundingBox();
  if (!box) throw new Error('There is nothing to swipe on.');
  const page = target.page();
  const cdp = await page.context().newCDPSession(page);
  const steps = 6;
  for (let step = 0; step <= steps; step++) {
    const x = box.x + box.width / 2 + (right * step) / steps;
    const y = box.y + box.height / 2 + (down * step) / steps;
    const type = step ? 'touchMove' : 'touchStart';
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
  }
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await cdp.detach();
}
