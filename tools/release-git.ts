// npm cannot install a subfolder of a repository. So each package gets a tag on a commit of its
// own, outside every branch, whose tree is the built package.
import { execaSync } from 'execa';
import { stagePackages } from './stage-packages.js';
import { root, type Package } from './workspace.js';

interface GitOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
}

function fail(message: string): never {
  console.error(`${message}\nNo tag was made.`);
  process.exit(1);
}

function git(args: string[], { cwd = root, env, input }: GitOptions = {}): string {
  const result = execaSync('git', args, { cwd, env, input, reject: false });
  if (result.failed) fail(String(result.message));
  return result.stdout;
}

/** Stores a folder as a tree. An index of its own leaves the checkout's index alone. */
function writeTree(folder: string): string {
  const env = {
    GIT_DIR: git(['rev-parse', '--absolute-git-dir']),
    GIT_WORK_TREE: folder,
    GIT_INDEX_FILE: `${folder}.index`,
  };
  // Without --force, a personal ignore list that names dist would empty the package.
  git(['add', '--all', '--force'], { cwd: folder, env });
  return git(['write-tree'], { cwd: folder, env });
}

function writeCommit(tree: string, message: string): string {
  const hasIdentity = ['GIT_AUTHOR_IDENT', 'GIT_COMMITTER_IDENT'].every(
    (variable) => !execaSync('git', ['var', variable], { cwd: root, reject: false }).failed,
  );
  const identity = hasIdentity ? [] : ['-c', 'user.name=release:git', '-c', 'user.email='];
  return git([...identity, 'commit-tree', tree, '-m', message]);
}

/** The package's tag, and the commit to give it unless it is already there. */
function planTag({ name, version, folder }: Package): { tag: string; commit?: string } {
  const tag = `${name}-v${version}`;
  const tree = writeTree(folder);
  if (!git(['tag', '--list', tag])) {
    const source = git(['rev-parse', 'HEAD']);
    return { tag, commit: writeCommit(tree, `@2048/${name} ${version}\n\nBuilt from ${source}.`) };
  }
  if (git(['rev-parse', `refs/tags/${tag}^{tree}`]) !== tree) {
    fail(
      `The tag ${tag} exists with other content. Raise the version with ` +
        `npm run release:version, or, if the tag was never pushed, run: git tag -d ${tag}`,
    );
  }
  return { tag };
}

const changes = git(['status', '--porcelain', '--untracked-files=normal']);
if (changes) fail(`A release is built from a commit. Commit or remove these first:\n${changes}`);

const plans = stagePackages().map(planTag);
// One transaction makes all the tags or none.
const creations = plans.map(({ tag, commit }) => commit && `create refs/tags/${tag} ${commit}\n`);
git(['update-ref', '--stdin'], { input: creations.join('') });

for (const { tag, commit } of plans) console.log(commit ? `Made ${tag}` : `${tag} is up to date`);
console.log(`To publish: git push origin ${plans.map(({ tag }) => tag).join(' ')}`);
