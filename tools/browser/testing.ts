// What the component's and the demo's browser tests share.
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { seedChance, testSeed } from '../chance.js';

/** Playwright's `test`, seeded, and failing on any error or warning in any of its tabs. */
export const test = base.extend<{ complaints: string[] }>({
  context: async ({ context }, provide) => {
    let tabs = 0;
    context.on('page', (page) => {
      // Each tab and each load deals another game, or a lost save could pass for a kept one.
      // A window's name outlives a reload, and is no storage that a test looks at.
      const seed = `${JSON.stringify(`${testSeed} ${tabs++}`)} + (window.name += '.')`;
      // It fails only if the tab has closed first, as a skipped test's does.
      page.addInitScript(`(${seedChance})(${seed})`).catch(() => undefined);
    });
    await provide(context);
  },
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

/** The contrast within the middle of each element, as it is painted: no style tells of forced dark. */
export async function paintedContrasts(
  page: Page,
  selector: string,
): Promise<{ text: string | null; contrast: number }[]> {
  await settle(page);
  const screenshot = [...(await page.screenshot())];
  return page.locator(selector).evaluateAll(async (elements, bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height);
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('There is no canvas to read the screenshot from.');
    context.drawImage(image, 0, 0);
    const linear = (byte = 0): number =>
      byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
    return elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const { data } = context.getImageData(x + width / 4, y + height / 4, width / 2, height / 2);
      const lights = Array.from({ length: data.length / 4 }, (_, pixel) => {
        const [red, green, blue] = data.subarray(pixel * 4);
        return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
      });
      const contrast = (Math.max(...lights) + 0.05) / (Math.min(...lights) + 0.05);
      return { text: element.textContent, contrast };
    });
  }, screenshot);
}

/** The numbers on tiles that these round or pill-shaped badges cover, even in part. */
export function numbersUnder(badges: Locator): Promise<string[]> {
  return badges.evaluateAll((elements) =>
    elements.flatMap((element) => {
      const badge = element.getBoundingClientRect();
      const radius = badge.height / 2;
      const covered = [...document.querySelectorAll('.g2048-number')].filter((number) => {
        const box = number.getBoundingClientRect();
        const across = Math.max(box.left - badge.right, badge.left - box.right) + radius;
        // Digits fill the middle of their line.
        const along = Math.abs(badge.top + radius - box.top - box.height / 2) - box.height * 0.35;
        return box.width > 0 && Math.hypot(Math.max(across, 0), Math.max(along, 0)) < radius;
      });
      return covered.map((number) => number.textContent);
    }),
  );
}
