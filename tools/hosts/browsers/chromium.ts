import { chromium, type Page } from '@playwright/test';
import assert from 'node:assert/strict';
import { chromiumLaunch } from '../../browser/programs.js';
import { arrowKeys } from '../../browser/testing.js';
import { timeoutMs } from '../eventually.js';
import { loopback } from '../server.js';
import type { Browser, Tab } from './tab.js';

const offline = [
  '--disable-background-networking',
  `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${loopback}`,
];

/** Lends `visit` an empty page in a new Chromium, and fails on any error or warning there. */
export async function withChromium(visit: (page: Page) => Promise<void>): Promise<void> {
  const { executablePath, args } = chromiumLaunch();
  const browser = await chromium.launch({
    executablePath,
    args: [...args, ...offline],
    timeout: timeoutMs,
  });
  const complaints: string[] = [];
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(timeoutMs);
    page.on('pageerror', (error) => complaints.push(String(error)));
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
    });
    await visit(page);
  } finally {
    for (const complaint of complaints) console.error(`The page said: ${complaint}`);
    await browser.close();
  }
  assert.equal(complaints.length, 0, 'The page logged an error or a warning.');
}

export function tabOf(page: Page): Tab {
  return {
    evaluate: (expression) => page.evaluate(expression),
    press: (direction) => page.keyboard.press(arrowKeys[direction]),
  };
}

export const withChromiumTab: Browser = (url, visit) =>
  withChromium(async (page) => {
    await page.goto(url);
    await visit(tabOf(page));
  });
