import { parseBoard } from '@2048/core';
import type { Page } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { test as base } from '../../../tools/browser/testing.js';
import { sourceAliases } from '../../../tools/workspace.js';

export { expect } from '@playwright/test';
export * from '../../../tools/browser/testing.js';

/** Here `page` is the bare host, with React's development build, which warns and double-checks. */
export const test = base.extend<object, { address: string }>({
  address: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    async ({}, provide) => {
      const outDir = mkdtempSync(join(tmpdir(), 'g2048-page-'));
      const config = {
        root: fileURLToPath(new URL('page', import.meta.url)),
        logLevel: 'error' as const,
        resolve: { alias: sourceAliases },
        define: { 'process.env.NODE_ENV': '"development"' },
        build: { outDir, minify: false, cssMinify: true },
        preview: { host: '127.0.0.1', port: 0 },
      };
      await build(config);
      const server = await preview(config);
      await provide(server.resolvedUrls!.local[0]!);
      await server.close();
      rmSync(outDir, { recursive: true });
    },
    { scope: 'worker' },
  ],
  page: async ({ page, address }, provide) => {
    await page.goto(address);
    await provide(page);
  },
});

/** Renders `<Game2048 {...props}/>` in StrictMode, or gives the one on show these props. */
export const show = (page: Page, props: object = {}) =>
  page.evaluate((props) => host.render(host.game(props)), props);

export const calls = (page: Page) => page.evaluate(() => host.calls);

export const addStyle = (page: Page, content: string) => page.addStyleTag({ content });

export function picture(text: string) {
  const result = parseBoard(text);
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

export const chainBoard = picture('2 2 4 8 / . . . . / . . . . / . . . .');
export const nearWin = picture('1024 1024 . . / 4 . . . / . . . . / . . . .');
/** Left is the only kind of move, and no new tile can save it. */
export const nearLoss = picture('8 8 32 64 / 32 64 128 256 / 8 16 32 64 / 32 64 128 256');
export const everyTile = picture(
  '2 4 8 16 32 / 64 128 256 512 1024 / 2048 4096 8192 16384 32768 / 65536 131072 262144 . .',
);
