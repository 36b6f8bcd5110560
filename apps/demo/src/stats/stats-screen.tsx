import { useState, type ReactElement } from 'react';
import { screenNames } from '../app/screen-names.js';
import { storedDaily, streakOf } from '../daily/daily.js';
import { useToday } from '../daily/use-today.js';
import { linkTo } from '../links/routes.js';
import { merges, sizes, type Mode } from '../play/modes.js';
import { playText } from '../play/text.js';
import { grouped, useText } from '../settings/language.js';
import { changeSettings, storedSettings } from '../settings/settings.js';
import type { StorageProblem } from '../storage/stored.js';
import { useStored } from '../storage/use-stored.js';
import { Choice } from '../ui/choice.js';
import './stats.css';
import { storedStats } from './stats.js';
import { summarize } from './summary.js';
import { statsText } from './text.js';
import { TileChart } from './tile-chart.js';

interface FiguresProps {
  figures: Record<string, number>;
  problem: StorageProblem | undefined;
}

function Figures({ figures, problem }: FiguresProps): ReactElement {
  const t = useText(statsText);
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

function ModeStats(): ReactElement {
  const t = useText(statsText);
  const words = useText(playText);
  const [{ merge, size }, setMode] = useState<Mode>(storedSettings.read);
  const stored = storedStats({ merge, size });
  const stats = useStored(stored);
  const { games, wins, bars } = summarize(stats);
  return (
    <section className="card stack" aria-label={`${words[merge]} ${size}×${size}`}>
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
  const t = useText(statsText);
  const name = useText(screenNames).daily;
  const { days } = useStored(storedDaily);
  const scores = Object.values(days).flatMap(({ result }) => result?.score ?? []);
  const streak = streakOf(days, useToday());
  return (
    <section className="card stack" aria-label={name}>
      <h2>{name}</h2>
      <Figures
        figures={{ [t.days]: scores.length, [t.streak]: streak, [t.best]: Math.max(0, ...scores) }}
        problem={storedDaily.problem()}
      />
    </section>
  );
}

export default function StatsScreen(): ReactElement {
  return (
    <div className="page stats">
      <h1>{useText(screenNames).stats}</h1>
      <ModeStats />
      <DailyStats />
    </div>
  );
}
