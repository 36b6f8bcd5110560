// The stylesheet under what a host's bundler, a host's policy or a browser does to it.
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import {
  addStyle,
  everyTile,
  expect,
  nearWin,
  paintedContrasts,
  part,
  play,
  settle,
  show,
  test,
} from './support.js';

test("under style-src 'self', the server's game has its size and theme, and plays", async ({
  page,
}) => {
  await addStyle(page, '#app { width: 600px; height: 300px }');
  const hydrate = await page.evaluateHandle((board) => {
    const policy = { httpEquiv: 'Content-Security-Policy', content: "style-src 'self'" };
    document.head.append(Object.assign(document.createElement('meta'), policy));
    const children = host.h(host.GameArrows);
    return host.serve(host.game({ board, seed: 1, fit: 'contain', theme: 'dark', children }));
  }, nearWin);
  await expect(page.locator('#app [style]')).toHaveCount(0);
  const board = await part(page, 'board').boundingBox();
  expect(board!.width).toBeCloseTo(300, 0);
  expect(board!.height).toBeCloseTo(300, 0);
  await expect(part(page, 'board')).toHaveCSS('color-scheme', 'dark');
  await expect(part(page, 'board')).toHaveCSS('touch-action', 'pinch-zoom');

  await hydrate.evaluate((run) => run());
  await expect(async () => {
    await part(page, 'board').press('ArrowLeft');
    expect(await part(page, 'overlay').count()).toBe(1);
  }).toPass();
  expect((await part(page, 'overlay').boundingBox())!.width).toBeCloseTo(300, 0);
  await settle(page);
});

/** The manual's one sample of `light-dark()`, as Vite minifies it. */
async function minifiedAdvice(file: string) {
  const manual = readFileSync(new URL('../../../docs/theming.md', import.meta.url), 'utf8');
  writeFileSync(file, /^```css\n([^`]*light-dark[^`]*)```/m.exec(manual)![1]!);
  const result = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input: file } },
  });
  const files = 'output' in result ? result.output : [];
  return files.map((each) => (each.type === 'asset' ? each.source : '')).join('');
}

test("the manual's two-theme colours survive a minified Vite build", async ({ page }, info) => {
  await addStyle(page, await minifiedAdvice(info.outputPath('brand.css')));
  const brand = {
    light: { board: 'rgb(232, 220, 200)', text: 'rgb(61, 47, 30)' },
    dark: { board: 'rgb(43, 33, 24)', text: 'rgb(245, 234, 217)' },
  };
  for (const pageScheme of ['normal', 'dark']) {
    // As theme switches do. A bundler never sees this.
    await page.evaluate((scheme) => (document.body.style.colorScheme = scheme), pageScheme);
    const inherit = pageScheme === 'dark' ? brand.dark : brand.light;
    for (const [theme, { board, text }] of Object.entries({ ...brand, inherit })) {
      await show(page, { theme });
      await expect(part(page, 'board')).toHaveCSS('background-color', board);
      await expect(part(page, 'score')).toHaveCSS('color', text);
    }
  }
});

for (const colorScheme of ['dark', 'light'] as const) {
  test(`in forced dark mode on a ${colorScheme} system, every tile and button can be read`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    for (const theme of ['inherit', 'system', 'light', 'dark']) {
      await show(page, { board: everyTile, theme });
      const tiles = await paintedContrasts(page, '[data-part="tile"]');
      await play(page, { board: nearWin, theme, animation: false }, ['left']);
      const buttons = await paintedContrasts(page, '.g2048-button:enabled');
      expect([tiles.length, buttons.length]).toEqual([18, 4]);
      const faint = [...tiles, ...buttons].filter(({ contrast }) => contrast < 4.5);
      expect.soft(faint, theme).toEqual([]);
    }
  });
}
