import { createSession, type Seed } from '@2048/core';
import { useState, type ReactElement } from 'react';
import { noteHelp, storedHelped } from '../../data/helped.js';
import { Dialog } from '../../ui/dialog.js';
import { useText } from '../../ui/language.js';
import type { Position } from './position.js';
import { sourceSeed } from './source-game.js';

interface BestMoveButtonProps {
  position: Position;
  disabled: boolean;
  onAsk: () => void;
}

/** If the answer would mark a game as helped, it says so first. */
export function BestMoveButton({ position, disabled, onAsk }: BestMoveButtonProps): ReactElement {
  const t = useText('setup');
  const words = useText('solver');
  const [atStake, setAtStake] = useState<Seed>();
  const close = (): void => setAtStake(undefined);

  function press(): void {
    const seed = sourceSeed(position);
    if (seed === undefined || storedHelped.read().seeds.includes(String(seed))) onAsk();
    else setAtStake(seed);
  }

  function accept(): void {
    noteHelp(createSession({ seed: atStake }));
    close();
    onAsk();
  }

  return (
    <>
      <button type="button" className="button" disabled={disabled} onClick={press}>
        {t.best}
      </button>
      {atStake !== undefined && (
        <Dialog title={t.best} onClose={close}>
          <p>{t.cost}</p>
          <div className="row even">
            <button type="button" className="button" onClick={close}>
              {words.decline}
            </button>
            <button type="button" className="button primary" data-first-focus onClick={accept}>
              {t.accept}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
