import manifest from '@2048/react/package.json' with { type: 'json' };
import type { ReactElement } from 'react';
import { useText } from '../../ui/language.js';
import type { Options } from './options.js';
import { Source } from './source.js';

const tarballs = ['core', 'react'].map((name) => `2048-${name}-${manifest.version}.tgz`);

/** The site's build has the downloads beside its page. */
const addressOf = (file: string): string => new URL(file, location.href).href;

/** The host keeps its own copy, which a later release of the site cannot change or remove. */
export function Install({ format, palette }: Pick<Options, 'format' | 'palette'>): ReactElement {
  const t = useText('embed').install;
  const { title, lead, fetch, last } = t[format];
  const isReact = format === 'react';
  const files = isReact ? tarballs : ['game-2048.js', ...(palette === 'warm' ? ['warm.css'] : [])];
  const saving = isReact ? '--create-dirs -o vendor/' : '-o ';
  const commands = files.map((file) => `curl -f ${saving}${file} "${addressOf(file)}"`);
  const install = ['npm install', ...tarballs.map((file) => `"./vendor/${file}"`)].join(' ');
  return (
    <section className="install card stack" aria-label={title}>
      <hgroup>
        <h2>{title}</h2>
        <p>{lead}</p>
      </hgroup>
      <div className="row">
        {files.map((file) => (
          <a key={file} className="button" href={addressOf(file)} download>
            {t.download(file)}
          </a>
        ))}
      </div>
      <Source name={fetch} code={commands.join('\n')} syntax="shell" />
      {isReact && <Source name={t.react.install} code={install} syntax="shell" />}
      <p>{last}</p>
    </section>
  );
}
