import type { Page } from '@playwright/test';
import assert from 'node:assert/strict';
import { part } from '../../browser/testing.js';
import { eventually } from '../eventually.js';

/** Checks that the host's release of framer-motion moves tiles, and leaves them where they rest. */
export async function checkMotion(page: Page): Promise<void> {
  const moved = await page.evaluateHandle(() => {
    const properties = new Set<string>();
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, options) {
      for (const name of Object.keys(keyframes ?? {})) properties.add(name);
      return animate.call(this, keyframes, options);
    };
    return properties;
  });
  const game = page.locator('#bare');
  // The animation's code may still be loading.
  await eventually(async () => {
    for (const key of ['ArrowLeft', 'ArrowRight']) await part(game, 'board').press(key);
    assert.ok(await moved.evaluate((properties) => properties.has('transform')));
  });
  await eventually(async () => assert.equal(await game.locator('[style*=":"]').count(), 0));
}
