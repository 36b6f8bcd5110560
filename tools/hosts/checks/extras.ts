import type { Page } from '@playwright/test';
import assert from 'node:assert/strict';
import { russian, simplifiedChinese } from '../../../packages/react/src/locales/index.js';

/** Text that survives minifying, for each thing that a host should get only by importing it. */
const extras = { solver: 'timeMs', chinese: simplifiedChinese.restart };

/** Checks that the scripts which the page has loaded hold all of the extras, or none. */
export async function checkExtras(page: Page, expected: 'all' | 'none'): Promise<void> {
  const scripts = await page.evaluate(() =>
    Promise.all(
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => new URL(name).pathname.endsWith('.js'))
        .map(async ({ name }) => (await fetch(name)).text()),
    ),
  );
  const code = scripts.join();
  assert.ok(code.includes('g2048-tile'), 'The game is not among the scripts that were read.');
  assert.ok(!code.includes(russian.restart), 'A language that nothing imports was shipped.');
  const shipped = Object.entries(extras).flatMap(([name, text]) =>
    code.includes(text) ? name : [],
  );
  assert.deepEqual(shipped, expected === 'all' ? Object.keys(extras) : []);
}
