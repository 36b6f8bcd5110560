import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, expect, part } from './support.js';

export const pastGames = (page: Page) => page.locator('.past-game');

export const report = (page: Page) => page.locator('.your-data').getByRole('status');

/** Chooses a file with this content on the statistics screen. */
export async function importFile(page: Page, content: string | Buffer) {
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, /^(Import|导入)$/).click(),
  ]);
  await chooser.setFiles(file);
}

export async function exportFile(page: Page): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^2048-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await download.path(), 'utf8');
}

/** Presses New game or Try again on a game under way. */
export async function giveUp(page: Page) {
  await part(part(page, 'controls'), 'restart').click();
  await part(page, 'confirm').click();
}
