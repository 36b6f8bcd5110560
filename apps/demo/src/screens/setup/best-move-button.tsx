import type { Seed } from '@2048/core';
import { useState, type ReactElement } from 'react';
import { noteHelp, storedHelped } from '../../data/helped.js';
import { HelpDialog } from '../../game/solver/help-dialog.js';
import { useText } from '../../ui/language.js';
import type { Position } from './position.js';
import { sourceSeed } from './source-game.js';

interface BestMoveButtonProps {
  position: Position;
  disabled: boolean;
  onAsk: () => void;
}

/** If the answer would mark a daily game as helped, it says so first. */
export function BestMoveButton({ position, disabled, onAsk }: BestMoveButtonProps): ReactElement {
  const t = useText('setup');
  const [dailySeed, setDailySeed] = useState<Seed>();
  const close = (): void => setDailySeed(undefined);

  function press(): void {
    const seed = sourceSeed(position);
    if (seed === undefined || storedHelped.read().seeds.includes(String(seed))) onAsk();
    else setDailySeed(seed);
  }

  function accept(seed: Seed): void {
    noteHelp(seed);
    close();
    onAsk();
  }

  return (
    <>
      <button type="button" className="button" disabled={disabled} onClick={press}>
        {t.best}
      </button>
      {dailySeed !== undefined && (
        <HelpDialog
          title={t.best}
          acceptLabel={t.accept}
          onAccept={() => accept(dailySeed)}
          onDecline={close}
        >
          <p>{t.cost}</p>
        </HelpDialog>
      )}
    </>
  );
}
