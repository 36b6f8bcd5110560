import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { commitAll, type Release } from '../release.js';
import { shell } from '../shell.js';
import { step } from '../step.js';

/** Checks what `npm run release:git` leaves alone, and what it refuses. */
export async function checkTags({ repository, commit, version }: Release): Promise<void> {
  const git = (command: string): Promise<string> => shell(`git ${command}`, repository);
  const release = (): Promise<string> => shell('npm run release:git', repository);
  const coreTag = `core-v${version}`;
  const reactTag = `react-v${version}`;
  const coreCommit = await git(`rev-parse ${coreTag}`);
  const reactCommit = await git(`rev-parse ${reactTag}`);

  await step('packing and tagging left the checkout and main alone', async () => {
    assert.equal(await git('status --porcelain'), '');
    assert.equal(await git('rev-parse main'), commit);
  });

  try {
    appendFileSync(join(repository.folder, 'packages/react/README.md'), 'A change.\n');
    await step('a dirty tree is refused', () =>
      assert.rejects(release, /Commit or remove these first:\n.*packages\/react\/README\.md/),
    );

    await commitAll(repository);
    await git(`tag --delete ${coreTag}`);
    await step('a tag with other content is refused, and no other is made', async () => {
      await assert.rejects(release, new RegExp(`${reactTag} exists with other content`));
      assert.equal(await git(`tag --list ${coreTag}`), '');
      assert.equal(await git(`rev-parse ${reactTag}`), reactCommit);
    });
  } finally {
    // Other hosts install from this repository.
    await git(`reset --hard ${commit}`);
    await git(`tag --force ${coreTag} ${coreCommit}`);
  }

  await step('a second release of the same content changes nothing', async () => {
    await release();
    assert.equal(await git(`rev-parse ${coreTag} ${reactTag}`), `${coreCommit}\n${reactCommit}`);
  });
}
