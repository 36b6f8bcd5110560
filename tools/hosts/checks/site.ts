// What the Vite and Next.js hosts share: a plain page at /, and a page with hints at /solver/.
import { tabOf, withChromium } from '../browsers/chromium.js';
import type { Place } from '../shell.js';
import { step } from '../step.js';
import { checkColours } from './colours.js';
import { checkExtras } from './extras.js';
import { checkMotion } from './motion.js';
import { checkPlay } from './play.js';
import { checkWorker } from './worker.js';

export function checkDevelopmentSite(url: string): Promise<void> {
  return withChromium(async (page) => {
    await step('development: play', async () => {
      await page.goto(url);
      await checkPlay(tabOf(page));
    });
    await step('development: hints from the worker', () => checkWorker(page, `${url}/solver/`));
  });
}

export function checkBuiltSite(url: string, host: Place): Promise<void> {
  return withChromium(async (page) => {
    await step('built: play', async () => {
      await page.goto(url);
      await checkPlay(tabOf(page));
    });
    await step('built: tiles slide, and keep no style', () => checkMotion(page));
    await step('built: colours in light and dark', () => checkColours(page, host));
    await step('built: no solver and no Chinese unless imported', () => checkExtras(page, 'none'));
    await step('built: hints from the worker', () => checkWorker(page, `${url}/solver/`));
    await step('built: solver and Chinese where imported', () => checkExtras(page, 'all'));
  });
}
