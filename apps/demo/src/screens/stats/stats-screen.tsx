import { useMemo, type ReactElement } from 'react';
import { bestResult, dailyResults, streakOf } from '../../data/daily.js';
import { linkTo } from '../../data/links/routes.js';
import { merges, rulesOf, sizes, type Mode } from '../../data/modes.js';
import type { GameRecord } from '../../data/records/record.js';
import { storedTallies } from '../../data/records/tallies.js';
import { useRecords } from '../../data/records/use-records.js';
import { changeSettings } from '../../data/settings.js';
import { statsOf } from '../../data/stats.js';
import { useStored } from '../../data/storage/use-stored.js';
import { useToday } from '../../data/use-today.js';
import { useRulesName } from '../../game/use-rules-name.js';
import { grouped } from '../../locales/index.js';
import { Choice } from '../../ui/choice.js';
import { useText } from '../../ui/language.js';
import './stats.css';
import { PastGames } from './past-games.js';
import { TileChart } from './tile-chart.js';
import { useView } from './use-view.js';
import { YourData } from './your-data.js';

function Figures({ figures }: { figures: Record<string, number> }): ReactElement {
  return (
    <dl className="figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{grouped(figure)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ModeStatsProps {
  records: readonly GameRecord[];
  mode: Mode;
  setMode: (mode: Mode) => void;
}

function ModeStats({ records, mode, setMode }: ModeStatsProps): ReactElement {
  const t = useText('stats');
  const words = useText('play');
  const { merge, size } = mode;
  const name = useRulesName(rulesOf(mode));
  const { games, wins, best, bars } = statsOf(mode, records, useStored(storedTallies));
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
      <Figures figures={{ [t.games]: games, [t.wins]: wins, [t.best]: best }} />
      {games ? <TileChart bars={bars} /> : <p>{t.none}</p>}
      <p className="muted">{t.counting}</p>
      <a className="button" href={linkTo('')} onClick={() => changeSettings({ merge, size })}>
        {t.play}
      </a>
    </section>
  );
}

function DailyStats({ records }: { records: readonly GameRecord[] }): ReactElement {
  const t = useText('stats');
  const name = useText('screens').daily;
  const results = useMemo(() => dailyResults(records), [records]);
  const streak = streakOf(results, useToday());
  return (
    <section className="card stack" aria-label={name}>
      <h2>{name}</h2>
      <Figures
        figures={{ [t.days]: results.size, [t.streak]: streak, [t.best]: bestResult(results) }}
      />
    </section>
  );
}

export default function StatsScreen(): ReactElement {
  const t = useText('stats');
  const [view, changeView] = useView();
  const reading = useRecords();
  return (
    <div className="page stats" aria-busy={!reading}>
      <h1>{useText('screens').stats}</h1>
      {reading && (
        <>
          <div className="stack">
            {reading.problem && (
              <p className="stats-problem" role="alert">
                {t[reading.problem]}
              </p>
            )}
            <ModeStats
              records={reading.records}
              mode={view.mode}
              setMode={(mode) => changeView({ mode })}
            />
            <DailyStats records={reading.records} />
          </div>
          <PastGames records={reading.records} view={view} changeView={changeView} />
          <YourData />
        </>
      )}
    </div>
  );
}
