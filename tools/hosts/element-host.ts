import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { simplifiedChinese } from '../../packages/react/src/messages/chinese.js';
import { withChromiumTab } from './browsers/chromium.js';
import { withFirefox } from './browsers/firefox.js';
import type { Tab } from './browsers/tab.js';
import { withWebKit } from './browsers/webkit.js';
import { playSeededGame } from './checks/play.js';
import { eventually } from './eventually.js';
import { installHost } from './install.js';
import type { Sources } from './release.js';
import { lastPosition } from './seeded-game.js';
import { shell } from './shell.js';
import { step } from './step.js';

const browsers = { Chromium: withChromiumTab, Firefox: withFirefox, WebKit: withWebKit };

const element = `document.querySelector('#seeded')`;
const part = (name: string): string => `${element}.shadowRoot.querySelector('[data-part=${name}]')`;

async function checkPage(tab: Tab): Promise<void> {
  const expectValue = (expression: string, value: unknown): Promise<void> =>
    eventually(async () => assert.equal(await tab.evaluate(expression), value));

  await expectValue(`getComputedStyle(${part('board')}).backgroundColor`, 'rgb(1, 2, 3)');
  await playSeededGame(tab, `${element}.shadowRoot`);
  await expectValue(`document.querySelector('output').value`, String(lastPosition.score));

  await tab.evaluate(`(${element}.setAttribute('rows', 5), ${element}.lang = 'zh-CN')`);
  await expectValue(`${part('board')}.querySelectorAll('[role=row]').length`, 5);
  await expectValue(`${part('restart')}.textContent`, simplifiedChinese.restart);
}

/** An HTML file, opened from the disk with no server and no bundler. */
export async function testElement(sources: Sources): Promise<void> {
  const server = await installHost(['element'], 'element-tag', sources);
  await step('a server can import it', () =>
    shell(`node --input-type=module --eval "import '@2048/element'"`, server),
  );

  const { folder } = await installHost(['element'], 'element-tarball', sources);
  const url = pathToFileURL(join(folder, 'index.html')).href;
  for (const [name, browser] of Object.entries(browsers)) {
    await step(`play in ${name}`, () => browser(url, checkPage));
  }
}
