import type { Session } from '@2048/core';
import { GameBoard, useGame } from '@2048/react';
import { useMemo, useState, type ReactElement } from 'react';
import { BadLink } from '../../game/bad-link.js';
import { playLink, readGame } from '../../data/links/game-links.js';
import { largestTile } from '../../data/largest-tile.js';
import { SiteGameRoot } from '../../game/site-game-root.js';
import { useRulesName } from '../../game/use-rules-name.js';
import { grouped } from '../../locales/index.js';
import { useText } from '../../ui/language.js';
import { IconButton } from '../../ui/icon-button.js';
import { Plot } from './plot.js';
import './replay.css';
import { usePlayback } from './use-playback.js';

const plainMovesPerSecond = 4;
const fastestRate = 16;

function Replay({ session }: { session: Session }): ReactElement {
  const t = useText('replay');
  const [rate, setRate] = useState(1);
  const { shown, playing, seek, toggle } = usePlayback(session, rate * plainMovesPerSecond);
  const game = useGame({ session: shown });
  const { cursor, length } = shown;
  const place = t.place(grouped(cursor), grouped(length));
  const facts = [
    useRulesName(game.state.rules),
    session.undos > 0 && t.undos(session.undos),
    session.assisted && t.assisted,
  ];

  // These stay enabled at the ends, where a disabled button would drop the focus.
  const step = (name: 'first' | 'back' | 'forward' | 'last', move: number): ReactElement => (
    <IconButton
      icon={name}
      label={t[name]}
      aria-disabled={move === cursor}
      onClick={() => seek(move)}
    />
  );

  return (
    <SiteGameRoot className="table replay" game={game} readOnly animation={!playing || rate < 4}>
      <div className="table-row">
        <hgroup>
          <h1>{useText('screens').replay}</h1>
          <p>{facts.filter(Boolean).join(' · ')}</p>
        </hgroup>
        <button
          type="button"
          className="button primary"
          onClick={() => location.assign(playLink(shown))}
        >
          {t.playOn}
        </button>
      </div>
      <div className="stage">
        <GameBoard />
      </div>
      <div className="timeline">
        <dl>
          <div className="plot-score">
            <dt>{t.score}</dt>
            <dd>{grouped(game.state.score)}</dd>
          </div>
          <div className="plot-tile">
            <dt>{t.tile}</dt>
            <dd>{largestTile(game.state)}</dd>
          </div>
          <div>
            <dt>{t.move}</dt>
            <dd>
              {grouped(cursor)}/{grouped(length)}
            </dd>
          </div>
        </dl>
        <Plot session={session} move={cursor} onSeek={seek} />
        <input
          type="range"
          aria-label={t.move}
          aria-valuetext={place}
          max={length}
          value={cursor}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
      </div>
      <div className="table-row transport">
        {step('first', 0)}
        {step('back', Math.max(cursor - 1, 0))}
        <IconButton
          icon={playing ? 'pause' : 'play'}
          label={playing ? t.pause : t.play}
          className="primary"
          disabled={!length}
          onClick={toggle}
        />
        {step('forward', Math.min(cursor + 1, length))}
        {step('last', length)}
        <button
          type="button"
          className="button square"
          aria-label={`${t.speed} ${rate}×`}
          title={t.speed}
          onClick={() => setRate(rate < fastestRate ? rate * 2 : 1)}
        >
          {rate}×
        </button>
      </div>
    </SiteGameRoot>
  );
}

export default function ReplayScreen({ detail }: { detail: string }): ReactElement {
  const linked = useMemo(() => readGame(detail), [detail]);
  return linked.ok ? <Replay session={linked.value} /> : <BadLink problem={linked.error.code} />;
}
