import type { ReactElement } from 'react';
import { locales } from '../../locales/index.js';
import { useLanguage, useText } from '../../ui/language.js';
import './embed.css';
import { Faces } from './examples/faces.js';
import facesCode from './examples/faces.tsx?raw';
import { Layout } from './examples/layout.js';
import layoutCode from './examples/layout.tsx?raw';
import { Race } from './examples/race.js';
import raceCode from './examples/race.tsx?raw';
import { Reducer } from './examples/reducer.js';
import reducerCode from './examples/reducer.tsx?raw';
import { Playground } from './playground.js';
import { Source } from './source.js';

/** Each example's file is both run and shown. */
const examples = [
  { name: 'race', Example: Race, code: raceCode },
  { name: 'layout', Example: Layout, code: layoutCode },
  { name: 'faces', Example: Faces, code: facesCode },
  { name: 'reducer', Example: Reducer, code: reducerCode },
] as const;

export default function EmbedScreen(): ReactElement {
  const t = useText('embed');
  const language = useLanguage();
  return (
    <div className="page embed">
      <hgroup>
        <h1>{t.title}</h1>
        <p>{t.lead}</p>
      </hgroup>
      <Playground />
      <h2>{t.examples}</h2>
      {examples.map(({ name, Example, code }) => {
        const [title, about] = t[name];
        return (
          <section key={name} className="example card" aria-label={title}>
            <div className="stack">
              <hgroup>
                <h3>{title}</h3>
                <p>{about}</p>
              </hgroup>
              <div className={`example-${name}`}>
                <Example messages={locales[language].game} locale={language} />
              </div>
            </div>
            <Source name={`${name}.tsx`} code={code} />
          </section>
        );
      })}
    </div>
  );
}
