import { launch } from 'puppeteer-core';
import { findProgram } from '../../browser/programs.js';
import { arrowKeys } from '../../browser/testing.js';
import { timeoutMs } from '../eventually.js';
import type { Browser } from './tab.js';

// Playwright drives only its own patched Firefox; Puppeteer drives the ordinary one.
export const withFirefox: Browser = async (url, visit) => {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox']),
    timeout: timeoutMs,
    // With no names to look up, nothing in the background can go online.
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'network.proxy.type': 0,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
    },
  });
  try {
    const page = await browser.newPage();
    await page.goto(url, { timeout: timeoutMs });
    await visit({
      evaluate: (expression) => page.evaluate(expression),
      press: (direction) => page.keyboard.press(arrowKeys[direction]),
    });
  } finally {
    await browser.close();
  }
};
