import type { Session } from '@2048/core';
import type { ReactElement } from 'react';
import { largestTile } from '../../data/largest-tile.js';
import { grouped } from '../../locales/index.js';
import { useText } from '../../ui/language.js';
import { chanceAt, percent, type Findings } from './findings.js';
import { Plot } from './plot.js';
import type { Playback } from './use-playback.js';

interface TimelineProps {
  session: Session;
  playback: Playback;
  findings: Findings | undefined;
  onExplain: (move: number) => void;
}

/** The figures of the position on show, the plot, and a slider under it. */
export function Timeline({ session, playback, findings, onExplain }: TimelineProps): ReactElement {
  const t = useText('replay');
  const { shown, seek } = playback;
  const { game, cursor, length } = shown;
  const chance = findings && chanceAt(findings, shown);
  const second = findings?.exact
    ? { name: t.chance, value: chance === undefined ? '–' : percent(chance) }
    : { name: t.tile, value: String(largestTile(game)) };
  return (
    <div className="timeline card">
      <dl>
        <div className="plot-score">
          <dt>{t.score}</dt>
          <dd>{grouped(game.score)}</dd>
        </div>
        <div className="plot-second">
          <dt>{second.name}</dt>
          <dd>{second.value}</dd>
        </div>
        <div>
          <dt>{t.move}</dt>
          <dd>{`${grouped(cursor)}/${grouped(length)}`}</dd>
        </div>
      </dl>
      <Plot
        session={session}
        move={cursor}
        findings={findings}
        onSeek={seek}
        onExplain={onExplain}
      />
      <input
        type="range"
        aria-label={t.move}
        aria-valuetext={t.place(grouped(cursor), grouped(length))}
        max={length}
        value={cursor}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
    </div>
  );
}
