import { useState, type ReactElement } from 'react';
import type { Mode } from '../../data/modes.js';
import { ownOptions } from '../../data/records/tables.js';
import { changeSettings, storedSettings } from '../../data/settings.js';
import { GameTable } from '../../game/game-table.js';
import { useSiteGame } from '../../game/use-site-game.js';
import { ModePicker } from './mode-picker.js';
import './play.css';
import { RuleExample } from './rule-example.js';

/** The visitor's own games, one for each mode. */
export function PlayScreen(): ReactElement {
  // Read once, so that a change of mode in another tab does not swap the game in this one.
  const [mode, setMode] = useState<Mode>(storedSettings.read);
  const source = { kind: 'own', mode } as const;
  const game = useSiteGame(source, ownOptions(mode));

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
