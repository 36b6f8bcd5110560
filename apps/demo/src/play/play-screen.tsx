import { useGame } from '@2048/react';
import { useState, type ReactElement } from 'react';
import { useText } from '../settings/language.js';
import { changeSettings, storedSettings } from '../settings/settings.js';
import { recordGame } from '../stats/stats.js';
import { keyPrefix } from '../storage/stored.js';
import { GameTable } from './game-table.js';
import { ModePicker } from './mode-picker.js';
import { rulesOf, targets, type Mode } from './modes.js';
import { RuleExample } from './rule-example.js';
import { playText } from './text.js';

/** The visitor's own games, one for each mode. No other screen writes to them. */
export function PlayScreen(): ReactElement {
  const t = useText(playText);
  // Read once, so that a change of mode in another tab does not swap the game in this one.
  const [mode, setMode] = useState<Mode>(storedSettings.read);
  const game = useGame({
    rules: rulesOf(mode),
    storageKey: `${keyPrefix}:play`,
    onMove: ({ session }) => recordGame(mode, session),
  });

  function pick(picked: Mode): void {
    setMode(picked);
    changeSettings(picked);
  }

  const banner = (
    <hgroup className="banner">
      <h1>
        {t.goal} <em>{targets[mode.size]}</em>
      </h1>
      <p>{t.how}</p>
    </hgroup>
  );
  return (
    <GameTable game={game} banner={banner} heading={<ModePicker mode={mode} onChange={pick} />}>
      <RuleExample key={mode.merge} merge={mode.merge} />
    </GameTable>
  );
}
