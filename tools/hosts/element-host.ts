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

function expectValue(tab: Tab, expression: string, value: unknown): Promise<void> {
  return eventually(async () => assert.equal(await tab.evaluate(expression), value));
}

const rowCount = `${part('board')}.querySelectorAll('[role=row]').length`;

async function checkPlainPage(tab: Tab): Promise<void> {
  await expectValue(tab, `getComputedStyle(${part('board')}).backgroundColor`, 'rgb(1, 2, 3)');
  await playSeededGame(tab, `${element}.shadowRoot`);
  await expectValue(tab, `document.querySelector('output').value`, String(lastPosition.score));

  await tab.evaluate(`document.documentElement.lang = 'zh-CN'`);
  await expectValue(tab, `${part('restart')}.textContent`, simplifiedChinese.restart);

  await tab.evaluate(`frames[0].document.body.append(window.moved = ${element})`);
  await tab.evaluate(`moved.rows = 5`);
  await expectValue(tab, rowCount.replace(element, 'moved'), 5);
}

/** Vue sets a property if there is one by that name, and otherwise writes an attribute's text. */
async function checkVuePage(tab: Tab): Promise<void> {
  await playSeededGame(tab, `${element}.shadowRoot`);
  await expectValue(tab, `document.querySelector('output').value`, String(lastPosition.score));
  await expectValue(tab, `${part('undo')}.disabled`, false);

  await tab.evaluate(`void Object.assign(app, { paused: true, board: [[2, 0], [0, 0]] })`);
  await expectValue(tab, rowCount, 2);
  await expectValue(tab, `${part('restart')}.disabled`, true);
}

/** HTML files, opened from the disk with no server and no bundler. */
export async function testElement(sources: Sources): Promise<void> {
  const server = await installHost(['element'], 'element-tag', sources);
  await step('a server can import it, also after Lit', async () => {
    const imports = '--import @2048/element --import @2048/element/locales/fr.js';
    for (const before of ['', '--import lit'])
      await shell(`node ${before} ${imports} --eval 0`, server);
  });

  const { folder } = await installHost(['element'], 'element-tarball', sources);
  const urlOf = (page: string): string => pathToFileURL(join(folder, page)).href;
  for (const [name, browser] of Object.entries(browsers)) {
    await step(`play in ${name}`, () => browser(urlOf('index.html'), checkPlainPage));
  }
  await step('play in Vue', () => withChromiumTab(urlOf('vue.html'), checkVuePage));
}
