import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { languages } from '../../../packages/element/build/optional-files.js';
import { packages, root } from '../../workspace.js';
import type { Sources } from '../release.js';
import { tarballOf } from '../routes.js';
import { scratch } from '../scratch.js';
import { shell } from '../shell.js';
import { step } from '../step.js';

interface SourceMap {
  sources: string[];
  sourcesContent?: (string | null)[];
}

const elementFiles = [
  'dist/types.d.ts',
  'dist/bundled-licenses.md',
  'dist/custom-elements.json',
  'dist/themes/warm.css',
  ...Object.keys(languages).map((tag) => `dist/locales/${tag}.js`),
];

/** What a package holds beside its compiled scripts, their maps and the files that all have. */
function otherFilesOf(name: string, scripts: string[]): string[] {
  if (name === 'element') return elementFiles;
  const declarations = scripts.map((file) => file.replace(/js$/, 'd.ts'));
  const styles = ['dist/styles.css', 'dist/styles.d.ts', 'dist/themes/warm.css'];
  return name === 'react' ? [...declarations, ...styles] : declarations;
}

async function checkContents(name: string, tarball: string): Promise<void> {
  const folder = mkdtempSync(join(scratch, 'unpacked-'));
  await shell(`tar -xzf "${tarball}" --strip-components 1`, { folder });
  const listing = await shell(`tar -tzf "${tarball}"`, { folder });
  const files = listing.split('\n').map((path) => path.replace('package/', ''));
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');

  const scripts = files.filter(
    (file) => file.endsWith('.js') && !(name === 'element' && elementFiles.includes(file)),
  );
  const expected = [
    'LICENSE',
    'README.md',
    'package.json',
    ...scripts.flatMap((file) => [file, `${file}.map`]),
    ...otherFilesOf(name, scripts),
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
  for (const { name } of packages) {
    const tarball = tarballOf(name, sources);
    await step(`${name}: contents and source maps`, () => checkContents(name, tarball));
    await step(`${name}: publint`, () =>
      shell(`node_modules/.bin/publint --strict "${tarball}"`, workspace),
    );
    // Every kind of `moduleResolution` must find the types. Current Node can require an ES module.
    await step(`${name}: attw`, () =>
      shell(`node_modules/.bin/attw --ignore-rules cjs-resolves-to-esm -- "${tarball}"`, workspace),
    );
  }
}
