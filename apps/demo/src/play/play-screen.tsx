import { useGame } from '@2048/react';
import { useState, type ReactElement } from 'react';
import { changeSettings, storedSettings } from '../settings/settings.js';
import { recordGame } from '../stats/stats.js';
import { keyPrefix } from '../storage/stored.js';
import { GameTable } from './game-table.js';
import { ModePicker } from './mode-picker.js';
import { rulesOf, type Mode } from './modes.js';
import { RuleExample } from './rule-example.js';

/** The visitor's own games, one for each mode. No other screen writes to them. */
export function PlayScreen(): ReactElement {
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

  return (
    <>
      <h1 className="unseen">2048</h1>
      <GameTable game={game} heading={<ModePicker mode={mode} onChange={pick} />}>
        <RuleExample key={mode.merge} merge={mode.merge} />
      </GameTable>
    </>
  );
}
