import { createSession, sessionReducer, type Rules } from '@2048/core';
import { GameBoard, useGame } from '@2048/react';
import { useMemo, useState, type ReactElement } from 'react';
import { linkTo } from '../../data/links/routes.js';
import { merges, rulesOf } from '../../data/modes.js';
import { SiteGameRoot } from '../../game/site-game-root.js';
import { Icon } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import './help.css';

const board = [
  [2, 2, 4, 8],
  [4, 4, 4, 4],
];

const controls = [
  { name: 'move', icons: [] },
  { name: 'undo', icons: ['undo', 'redo'] },
  { name: 'solver', icons: ['hint', 'play'] },
  { name: 'restart', icons: [] },
  { name: 'mode', icons: [] },
  { name: 'replay', icons: ['replay'] },
  { name: 'share', icons: ['share'] },
  { name: 'menu', icons: ['menu'] },
] as const;

function RuleCard({ merge, moved }: { merge: Rules['merge']; moved: boolean }): ReactElement {
  const session = useMemo(() => {
    const start = createSession({ rules: rulesOf({ merge, size: 4 }), board, seed: 'example' });
    const played = sessionReducer(start, { type: 'move', direction: 'left' });
    return { moved: played, before: sessionReducer(played, { type: 'undo' }) };
  }, [merge]);
  const game = useGame({ session: moved ? session.moved : session.before });
  return (
    <section className="card stack">
      <h2>{useText('play')[merge]}</h2>
      <SiteGameRoot game={game} readOnly announce animation={{ durationMs: 500 }}>
        <GameBoard />
      </SiteGameRoot>
      <p>{useText('help')[merge]}</p>
    </section>
  );
}

export default function HelpScreen(): ReactElement {
  const t = useText('help');
  const names = useText('screens');
  const [moved, setMoved] = useState(false);
  return (
    <div className="page help">
      <h1>{names.help}</h1>
      <p>{t.goal}</p>
      <div className="help-rules">
        {merges.map((merge) => (
          <RuleCard key={merge} merge={merge} moved={moved} />
        ))}
        <button type="button" className="button primary" onClick={() => setMoved(!moved)}>
          {moved ? t.reset : t.move}
        </button>
      </div>
      <section className="card stack">
        <h2>{t.controls}</h2>
        <dl className="help-controls">
          {controls.map(({ name, icons }) => (
            <div key={name}>
              <dt>
                <span>{t.rows[name].title}</span>
                {icons.map((icon) => (
                  <Icon key={icon} name={icon} />
                ))}
              </dt>
              <dd>{t.rows[name].about}</dd>
            </div>
          ))}
        </dl>
      </section>
      <p className="muted">{t.privacy}</p>
      <a className="button" href={linkTo('')}>
        {names['']}
      </a>
    </div>
  );
}
