import { useState, type ReactElement } from 'react';
import { bestOf, storedDaily, streakOf } from '../../data/daily.js';
import { linkTo } from '../../data/links/routes.js';
import { merges, rulesOf, sizes, type Mode } from '../../data/modes.js';
import { changeSettings, storedSettings } from '../../data/settings.js';
import { storedStats } from '../../data/stats.js';
import { summarize } from '../../data/stats-summary.js';
import type { StorageProblem } from '../../data/storage/stored.js';
import { useStored } from '../../data/storage/use-stored.js';
import { useToday } from '../../data/use-today.js';
import { useRulesName } from '../../game/use-rules-name.js';
import { grouped } from '../../locales/index.js';
import { Choice } from '../../ui/choice.js';
import { useText } from '../../ui/language.js';
import './stats.css';
import { PastGames } from './past-games.js';
import { TileChart } from './tile-chart.js';
import { YourData } from './your-data.js';

interface FiguresProps {
  figures: Record<string, number>;
  problem: StorageProblem | undefined;
}

function Figures({ figures, problem }: FiguresProps): ReactElement {
  const t = useText('stats');
  return (
    <>
      {problem && (
        <p className="stats-problem" role="alert">
          {t[problem]}
        </p>
      )}
      <dl className="figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{grouped(figure)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function ModeStats({ mode, setMode }: { mode: Mode; setMode: (mode: Mode) => void }): ReactElement {
  const t = useText('stats');
  const words = useText('play');
  const { merge, size } = mode;
  const name = useRulesName(rulesOf(mode));
  const stored = storedStats(mode);
  const stats = useStored(stored);
  const { games, wins, bars } = summarize(stats);
  return (
    <section className="card stack" aria-label={name}>
      <div className="row stats-mode">
        <Choice
          label={words.merge}
          options={merges}
          value={merge}
          nameOf={(option) => words[option]}
          onChange={(picked) => setMode({ merge: picked, size })}
        />
        <Choice
          label={words.size}
          options={sizes}
          value={size}
          nameOf={(side) => `${side}×${side}`}
          onChange={(picked) => setMode({ merge, size: picked })}
        />
      </div>
      <Figures
        figures={{ [t.games]: games, [t.wins]: wins, [t.best]: stats.best }}
        problem={stored.problem()}
      />
      {games ? <TileChart bars={bars} /> : <p>{t.none}</p>}
      <p className="muted">{t.counting}</p>
      <a className="button" href={linkTo('')} onClick={() => changeSettings({ merge, size })}>
        {t.play}
      </a>
    </section>
  );
}

function DailyStats(): ReactElement {
  const t = useText('stats');
  const name = useText('screens').daily;
  const { days } = useStored(storedDaily);
  const results = Object.values(days).filter(({ result }) => result);
  const streak = streakOf(days, useToday());
  return (
    <section className="card stack" aria-label={name}>
      <h2>{name}</h2>
      <Figures
        figures={{ [t.days]: results.length, [t.streak]: streak, [t.best]: bestOf(days) }}
        problem={storedDaily.problem()}
      />
    </section>
  );
}

export default function StatsScreen(): ReactElement {
  const [mode, setMode] = useState<Mode>(storedSettings.read);
  return (
    <div className="page stats">
      <h1>{useText('screens').stats}</h1>
      <div className="stack">
        <ModeStats mode={mode} setMode={setMode} />
        <DailyStats />
      </div>
      <PastGames mode={mode} />
      <YourData />
    </div>
  );
}
