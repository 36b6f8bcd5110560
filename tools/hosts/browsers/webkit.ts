// WebKitGTK speaks plain WebDriver. It has no headless mode, and no background networking.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../browser/programs.js';
import { scratch } from '../scratch.js';
import { loopback, withServer } from '../server.js';
import type { Browser } from './tab.js';

const webDriverKeys = { left: '\uE012', up: '\uE013', right: '\uE014', down: '\uE015' };

async function send<T>(method: 'POST' | 'DELETE', url: string, body?: object): Promise<T> {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const text = await response.text();
  if (!response.ok) throw new Error(`WebKit refused ${method} ${url}: ${text}`);
  return JSON.parse(text).value;
}

export const withWebKit: Browser = (url, visit) => {
  const driver = findProgram('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']);
  const display = findProgram('XVFB_RUN_PATH', ['xvfb-run']);
  const home = mkdtempSync(join(scratch, 'webkit-'));
  return withServer(
    (port) => `"${display}" --auto-servernum "${driver}" --host=${loopback} --port=${port}`,
    { folder: home, env: { HOME: home, TMPDIR: home } },
    async (driverUrl) => {
      const { sessionId } = await send<{ sessionId: string }>('POST', `${driverUrl}/session`, {
        capabilities: {},
      });
      const session = `${driverUrl}/session/${sessionId}`;
      await send('POST', `${session}/url`, { url });
      await visit({
        evaluate: (expression) =>
          send('POST', `${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
        press(direction) {
          const value = webDriverKeys[direction];
          const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
          return send('POST', `${session}/actions`, {
            actions: [{ type: 'key', id: 'keyboard', actions }],
          });
        },
      });
      await send('DELETE', session);
    },
  );
};
