import type { ReactElement, ReactNode } from 'react';
import { useLanguage, useText } from '../../ui/language.js';
import './embed.css';
import { Faces } from './examples/faces.js';
import facesCode from './examples/faces.tsx?raw';
import { PowerUps } from './examples/power-ups.js';
import powerUpsCode from './examples/power-ups.tsx?raw';
import { Race } from './examples/race.js';
import raceCode from './examples/race.tsx?raw';
import { Timed } from './examples/timed.js';
import timedCode from './examples/timed.tsx?raw';
import { WinScreen } from './examples/win-screen.js';
import winScreenCode from './examples/win-screen.tsx?raw';
import { Playground } from './playground.js';
import { Source } from './source.js';

interface ExampleProps {
  /** Of its file, which is both run and shown. */
  name: string;
  code: string;
  text: { title: string; about: string };
  children: ReactNode;
}

function Example({ name, code, text, children }: ExampleProps): ReactElement {
  return (
    <section className="example card" aria-label={text.title}>
      <div className="stack">
        <hgroup>
          <h3>{text.title}</h3>
          <p>{text.about}</p>
        </hgroup>
        <div className={`example-game example-${name}`}>{children}</div>
      </div>
      <Source name={`${name}.tsx`} code={code} />
    </section>
  );
}

export default function EmbedScreen({ detail }: { detail: string }): ReactElement {
  const t = useText('embed');
  const view = { messages: useText('game'), locale: useLanguage() };
  return (
    <div className="page embed">
      <hgroup>
        <h1>{t.title}</h1>
        <p>{t.lead}</p>
      </hgroup>
      <Playground detail={detail} />
      <h2>{t.examples}</h2>
      <Example name="power-ups" code={powerUpsCode} text={t.powerUps}>
        <PowerUps {...view} words={t.powerUps.words} />
      </Example>
      <Example name="timed" code={timedCode} text={t.timed}>
        <Timed {...view} words={t.timed.words} />
      </Example>
      <Example name="win-screen" code={winScreenCode} text={t.winScreen}>
        <WinScreen {...view} words={t.winScreen.words} />
      </Example>
      <Example name="race" code={raceCode} text={t.race}>
        <Race {...view} />
      </Example>
      <Example name="faces" code={facesCode} text={t.faces}>
        <Faces {...view} />
      </Example>
    </div>
  );
}
