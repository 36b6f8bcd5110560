import type { Browser, Page } from '@playwright/test';

/** A game in a page of its own, and how to watch it. */
export interface Contender {
  readonly name: string;
  readonly path: string;
  readonly tile: string;
  readonly saveKey: string;
}

export const ours: Contender = {
  name: 'Game2048',
  path: '',
  tile: '[data-part="tile"]',
  saveKey: 'bench:4,4,classic,tile-value,,0.1:game1',
};

export const still: Contender = { ...ours, name: 'Game2048 without animation', path: '?still' };

export const original: Contender = {
  name: 'original',
  path: 'original/index.html',
  tile: '.tile',
  saveKey: 'gameState',
};

export const keys = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'] as const;

export function keyAt(turn: number): string {
  return keys[turn % keys.length] ?? keys[0];
}

export async function openPage(
  browser: Browser,
  address: string,
  { path, tile }: Contender,
): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 800, height: 900 } });
  // tsx marks each function with this helper, also those that are sent to the page.
  await page.addInitScript('globalThis.__name = (target) => target');
  await page.goto(address + path);
  await page.locator(tile).first().waitFor();
  await page.waitForTimeout(400);
  return page;
}

/** Presses a key, and says whether it made a move. */
export async function tryMove(page: Page, { saveKey }: Contender, key: string): Promise<boolean> {
  const read = (): Promise<string | null> =>
    page.evaluate((name) => localStorage.getItem(name), saveKey);
  const before = await read();
  await page.keyboard.press(key);
  return (await read()) !== before;
}
