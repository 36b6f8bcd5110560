import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readPackage, root } from '../workspace.js';
import { scratch } from './scratch.js';
import { shell, type Place } from './shell.js';
import { step } from './step.js';

/** What an install command may refer to. */
export interface Sources {
  /** The folder that `npm run pack` wrote to. */
  tarballs: string;
  /** The repository's URL. */
  url: string;
  /** The commit at the tip of main. */
  commit: string;
  /** The version that the packages share. */
  version: string;
}

/** The checkout as it is now, committed to a throwaway repository, packed and tagged. */
export interface Release extends Sources {
  repository: Place;
}

/** Git as it is on a new machine: with no settings, and no idea who the user is. */
const anonymousGit: NodeJS.ProcessEnv = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_COUNT: '1',
  GIT_CONFIG_KEY_0: 'user.useConfigOnly',
  GIT_CONFIG_VALUE_0: 'true',
};

export async function commitAll(repository: Place): Promise<void> {
  await shell('git add --all', repository);
  await shell('git -c user.name=test -c user.email= commit --message Snapshot', repository);
}

async function copyCheckout(repository: Place): Promise<void> {
  const files = await shell('git ls-files -z --cached --others --exclude-standard', {
    folder: root,
  });
  for (const file of files.split('\0')) {
    if (file && existsSync(join(root, file))) {
      cpSync(join(root, file), join(repository.folder, file), { recursive: true });
    }
  }
  await shell('git init --initial-branch main', repository);
  await commitAll(repository);
}

export async function makeRelease(): Promise<Release> {
  const repository = { folder: join(scratch, 'repository'), env: anonymousGit };
  const tarballs = join(scratch, 'tarballs');
  await step('copy the checkout', () => copyCheckout(repository));
  const commit = await shell('git rev-parse HEAD', repository);
  await step('npm run pack', () => shell(`npm run pack -- "${tarballs}"`, repository));
  await step('npm run release:git', () => shell('npm run release:git', repository));
  return {
    repository,
    tarballs,
    url: pathToFileURL(repository.folder).href,
    commit,
    version: readPackage('core').version,
  };
}
