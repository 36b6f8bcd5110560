import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../workspace.js';
import type { Sources } from '../release.js';
import { tarballOf } from '../routes.js';
import { scratch } from '../scratch.js';
import { shell } from '../shell.js';
import { step } from '../step.js';

interface SourceMap {
  sources: string[];
  sourcesContent?: (string | null)[];
}

async function checkContents(tarball: string): Promise<void> {
  const folder = mkdtempSync(join(scratch, 'unpacked-'));
  await shell(`tar -xzf "${tarball}" --strip-components 1`, { folder });
  const listing = await shell(`tar -tzf "${tarball}"`, { folder });
  const files = listing.split('\n').map((path) => path.replace('package/', ''));
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');

  const scripts = files.filter((file) => /^dist\/.+\.js$/.test(file));
  const expected = [
    'LICENSE',
    'README.md',
    'package.json',
    ...scripts.flatMap((file) => [file, `${file}.map`, file.replace(/js$/, 'd.ts')]),
    ...(tarball.includes('/2048-react-') ? ['dist/styles.css', 'dist/styles.d.ts'] : []),
  ];
  assert.deepEqual(files.toSorted(), expected.toSorted());
  assert.doesNotMatch(files.join('\n'), /\b(tests?|bench|e2e)\b/);

  for (const script of scripts) {
    const link = /\/\/# sourceMappingURL=(.+)/.exec(read(script))?.[1];
    assert.ok(link, `${script} names no source map.`);
    const { sources, sourcesContent }: SourceMap = JSON.parse(read(join(script, '..', link)));
    const lacking = sources.filter((_, index) => !sourcesContent?.[index]);
    assert.deepEqual(lacking, [], `The map of ${script} does not hold its source.`);
  }
}

export async function checkTarballs(sources: Sources): Promise<void> {
  const workspace = { folder: root };
  for (const name of ['core', 'react'] as const) {
    const tarball = tarballOf(name, sources);
    await step(`${name}: contents and source maps`, () => checkContents(tarball));
    await step(`${name}: publint`, () =>
      shell(`node_modules/.bin/publint --strict "${tarball}"`, workspace),
    );
    await step(`${name}: attw`, () =>
      shell(`node_modules/.bin/attw --profile esm-only "${tarball}"`, workspace),
    );
  }
}
