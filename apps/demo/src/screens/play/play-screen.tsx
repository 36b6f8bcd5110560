import { useState, type ReactElement } from 'react';
import { useText } from '../../ui/language.js';
import { changeSettings, storedSettings } from '../../data/settings.js';
import { keyPrefix } from '../../data/storage/stored.js';
import { useStored } from '../../data/storage/use-stored.js';
import { GameTable } from '../../game/game-table.js';
import { useSiteGame } from '../../game/use-site-game.js';
import { ModePicker } from './mode-picker.js';
import { rulesOf, targets, type Mode } from '../../data/modes.js';
import './play.css';
import { RuleExample } from './rule-example.js';

/** The visitor's own games, one for each mode. No other screen writes to them. */
export function PlayScreen(): ReactElement {
  const t = useText('play');
  // Read once, so that a change of mode in another tab does not swap the game in this one.
  const [mode, setMode] = useState<Mode>(storedSettings.read);
  const { letterKeys } = useStored(storedSettings);
  const source = { kind: 'own', mode } as const;
  const game = useSiteGame(source, { rules: rulesOf(mode), storageKey: `${keyPrefix}:play` });

  function pick(picked: Mode): void {
    setMode(picked);
    changeSettings(picked);
  }

  const banner = (
    <hgroup className="banner">
      <h1>
        <span>{t.goal}</span>
        <em>{targets[mode.size]}</em>
      </h1>
      <p className="by-touch">{t.byTouch}</p>
      <p className="by-keys">{letterKeys ? t.byKeys : t.byArrows}</p>
    </hgroup>
  );
  return (
    <GameTable
      source={source}
      game={game}
      banner={banner}
      heading={<ModePicker mode={mode} onChange={pick} />}
    >
      <RuleExample key={mode.merge} merge={mode.merge} />
    </GameTable>
  );
}
