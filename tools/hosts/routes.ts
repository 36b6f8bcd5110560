// The ways to install the packages. docs/install.md must give each one word for word.
import type { Sources } from './release.js';

export interface Route {
  command: (sources: Sources) => string;
  /** The host's pnpm-workspace.yaml, for a route that builds the packages. */
  pnpmSettings?: (sources: Sources) => string;
}

const names = ['core', 'react'] as const;

export function tarballOf(name: 'core' | 'react', { tarballs, versions }: Sources): string {
  return `${tarballs}/2048-${name}-${versions[name]}.tgz`;
}

function addBoth(
  add: string,
  specifierOf: (name: 'core' | 'react', sources: Sources) => string,
): Route['command'] {
  return (sources) => [add, ...names.map((name) => `"${specifierOf(name, sources)}"`)].join(' ');
}

function tagOf(name: 'core' | 'react', { url, versions }: Sources): string {
  return `git+${url}#${name}-v${versions[name]}`;
}

export const routes = {
  'tarballs-npm': { command: addBoth('npm install', tarballOf) },
  'tarballs-pnpm': { command: addBoth('pnpm add', tarballOf) },
  'tags-npm': { command: addBoth('npm install', tagOf) },
  'tags-pnpm': { command: addBoth('pnpm add', tagOf) },
  'main-pnpm': {
    command: addBoth('pnpm add', (name, { url }) => `git+${url}#path:packages/${name}`),
    pnpmSettings: ({ url, commit }) =>
      [
        'onlyBuiltDependencies:',
        ...names.map((name) => `  - '@2048/${name}@git+${url}#${commit}&path:packages/${name}'`),
      ].join('\n'),
  },
} satisfies Record<string, Route>;
