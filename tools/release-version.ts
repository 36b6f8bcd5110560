// Turns the changesets into a version and changelogs, and then does what Changesets leaves undone.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manualPages, readPackage, root, run } from './workspace.js';

// The packages share one version.
const previous = readPackage('core').version;
run('changeset', ['version']);
const { version } = readPackage('core');
if (version === previous) process.exit();

const tarballOrTag = /(?<=(?:core|react|element)-v?)\d+\.\d+\.\d+/g;
for (const page of manualPages()) {
  const file = join(root, page);
  writeFileSync(file, readFileSync(file, 'utf8').replace(tarballOrTag, version));
}
