// The ways to install the packages. docs/install.md must give each one word for word.
import type { Sources } from './release.js';

export interface Route {
  command: (sources: Sources) => string;
  /** The host's pnpm-workspace.yaml, for a route that builds the packages. */
  pnpmSettings?: (sources: Sources) => string;
}

type Specifier = (name: string, sources: Sources) => string;

export const tarballOf: Specifier = (name, { tarballs, version }) =>
  `${tarballs}/2048-${name}-${version}.tgz`;

const tagOf: Specifier = (name, { url, version }) => `git+${url}#${name}-v${version}`;

const folderOf: Specifier = (name, { url }) => `git+${url}#path:packages/${name}`;

const reactAndCore = ['core', 'react'];

function add(program: string, specifierOf: Specifier, names = reactAndCore): Route['command'] {
  return (sources) =>
    [program, ...names.map((name) => `"${specifierOf(name, sources)}"`)].join(' ');
}

export const routes = {
  'tarballs-npm': { command: add('npm install', tarballOf) },
  'tarballs-pnpm': { command: add('pnpm add', tarballOf) },
  'tags-npm': { command: add('npm install', tagOf) },
  'tags-pnpm': { command: add('pnpm add', tagOf) },
  'main-pnpm': {
    command: add('pnpm add', folderOf),
    pnpmSettings: ({ url, commit }) =>
      [
        'onlyBuiltDependencies:',
        ...reactAndCore.map(
          (name) => `  - '@2048/${name}@git+${url}#${commit}&path:packages/${name}'`,
        ),
      ].join('\n'),
  },
  'element-tarball': { command: add('npm install', tarballOf, ['element']) },
  'element-tag': { command: add('npm install', tagOf, ['element']) },
} satisfies Record<string, Route>;
