import { useState, type ReactElement } from 'react';
import { rulesOf, type Mode } from '../../data/modes.js';
import { changeSettings, storedSettings } from '../../data/settings.js';
import { keyPrefix } from '../../data/storage/stored.js';
import { GameTable } from '../../game/game-table.js';
import { useSiteGame } from '../../game/use-site-game.js';
import { ModePicker } from './mode-picker.js';
import './play.css';
import { RuleExample } from './rule-example.js';

/** The visitor's own games, one for each mode. No other screen writes to them. */
export function PlayScreen(): ReactElement {
  // Read once, so that a change of mode in another tab does not swap the game in this one.
  const [mode, setMode] = useState<Mode>(storedSettings.read);
  const source = { kind: 'own', mode } as const;
  const game = useSiteGame(source, { rules: rulesOf(mode), storageKey: `${keyPrefix}:play` });

  function pick(picked: Mode): void {
    setMode(picked);
    changeSettings(picked);
  }

  return (
    <GameTable source={source} game={game} caption={<ModePicker mode={mode} onChange={pick} />}>
      <RuleExample key={mode.merge} merge={mode.merge} />
    </GameTable>
  );
}
