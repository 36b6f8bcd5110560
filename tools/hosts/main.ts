// Usage: npm run test:hosts [-- NAME...]
import { checkManual } from './checks/manual.js';
import { checkRegistry } from './checks/registry.js';
import { checkTags } from './checks/tags.js';
import { checkTarballs } from './checks/tarballs.js';
import { testElement } from './element-host.js';
import { testJest } from './jest-host.js';
import { testNext } from './next-host.js';
import { testNodeHost } from './node-host.js';
import { makeRelease, type Release } from './release.js';
import { removeScratch } from './scratch.js';
import { killJobs } from './shell.js';
import { testViteOnReact18, testViteOnReact19 } from './vite-host.js';

process.on('exit', () => {
  killJobs();
  removeScratch();
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

const suites: Record<string, (release: Release) => Promise<void>> = {
  manual: checkManual,
  tarballs: checkTarballs,
  tags: checkTags,
  registry: checkRegistry,
  'tarballs-npm': (release) => testNodeHost('tarballs-npm', release),
  'tarballs-pnpm': (release) => testNodeHost('tarballs-pnpm', release),
  'tags-npm': (release) => testNodeHost('tags-npm', release),
  'tags-pnpm': (release) => testNodeHost('tags-pnpm', release),
  'main-pnpm': (release) => testNodeHost('main-pnpm', release),
  'vite-18': testViteOnReact18,
  'vite-19': testViteOnReact19,
  next: testNext,
  jest: testJest,
  element: testElement,
};

const names = Object.keys(suites);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = chosen.filter((name) => !names.includes(name));
if (unknown.length > 0) {
  console.error(`There is no ${unknown.join(' or ')}. Choose from: ${names.join(' ')}`);
  process.exit(2);
}

console.log('release');
const release = await makeRelease();
const failed: string[] = [];
for (const [name, test] of Object.entries(suites)) {
  if (!chosen.includes(name)) continue;
  console.log(name);
  try {
    await test(release);
  } catch (error) {
    console.error(error);
    failed.push(name);
  }
}

const seconds = Math.round(performance.now() / 1000);
console.log(failed.length > 0 ? `Failed: ${failed.join(' ')}` : `All passed in ${seconds} s.`);
process.exit(failed.length > 0 ? 1 : 0);
