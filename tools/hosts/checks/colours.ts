import type { Page } from '@playwright/test';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Place } from '../shell.js';

const schemes = ['light', 'dark'] as const;

/** The fill and ink of the board and tiles, by scheme. One game inherits it, and one has `system`. */
async function readColours(page: Page): Promise<string[][]> {
  const readings = [];
  for (const colorScheme of schemes) {
    await page.emulateMedia({ colorScheme });
    // Set by script, as a host's theme switch would, it is out of the bundler's sight.
    await page.locator('#bare').evaluate((host, scheme) => {
      host.style.colorScheme = scheme;
    }, colorScheme);
    const parts = page.locator('[data-part="board"], [data-part="tile"]');
    const colours = await parts.evaluateAll((elements) =>
      elements.map((element) => {
        const { backgroundColor, color } = getComputedStyle(element);
        return `${color} on ${backgroundColor}`;
      }),
    );
    readings.push(colours);
  }
  return readings;
}

/** Compares the colours from a host's bundled CSS with those from the package's own stylesheet. */
export async function checkColours(page: Page, host: Place): Promise<void> {
  const bundled = await readColours(page);
  const [light = [], dark = []] = bundled;
  assert.ok(new Set(light).size > 2, 'Tiles of different values look the same.');
  light.forEach((colours, index) =>
    assert.notEqual(colours, dark[index], 'Dark looks like light.'),
  );
  assert.doesNotMatch(bundled.join(), /rgba\(0, 0, 0, 0\)/, 'Something has no colour.');

  await page.evaluate(() => {
    for (const sheet of document.styleSheets) sheet.disabled = true;
  });
  await page.addStyleTag({ path: join(host.folder, 'node_modules/@2048/react/dist/styles.css') });
  assert.deepEqual(bundled, await readColours(page));
}
