import manifest from '@2048/react/package.json' with { type: 'json' };
import type { ReactElement } from 'react';
import { useText } from '../../ui/language.js';
import type { Options } from './options.js';
import { Source } from './source.js';

const tarball = (name: string): string => `"./vendor/2048-${name}-${manifest.version}.tgz"`;

/** As docs/install.md and docs/element.md give them. */
const installCommands = {
  react: [
    'npm run pack -- /path/to/your-project/vendor',
    `npm install ${tarball('core')} ${tarball('react')}`,
  ],
  script: ['npm run build', 'cp packages/element/dist/game-2048.js /path/to/your-site/'],
} as const;

export function Install({ format }: Pick<Options, 'format'>): ReactElement {
  const t = useText('embed').install;
  const { title, lead, steps, last } = t[format];
  const [first, second] = installCommands[format];
  return (
    <section className="install card stack" aria-label={title}>
      <hgroup>
        <h2>{title}</h2>
        <p>{lead}</p>
      </hgroup>
      <Source name={steps.first} code={first} syntax="shell" />
      <Source name={steps.second} code={second} syntax="shell" />
      <p>{last}</p>
    </section>
  );
}
