import type { ReactElement } from 'react';
import { GameButton } from './button.js';
import { useRoot } from './context.js';
import { partProps } from './props.js';

/**
 * Tells of a problem with storage, and of a displaced game. It rides up its rail where the screen
 * would cut it off.
 */
export function Notice(): ReactElement | null {
  const { game, wording, readOnly, disabled } = useRoot('Notice');
  const { say } = wording;
  const { storageError, loadFailed } = game;
  const backup = !readOnly && game.backup;
  if (!storageError && !backup) return null;
  return (
    <div className="g2048-rail">
      <div {...partProps('notice')}>
        {storageError && (
          <div role="alert">{say(`storage-${loadFailed ? 'not-loaded' : storageError}`)}</div>
        )}
        {backup && (
          <div {...partProps('backup')}>
            <div role="alert">{say('backup', { score: backup.game.score })}</div>
            <GameButton action="restore" data-part="restore-backup" className="g2048-primary">
              {say('backupRestore')}
            </GameButton>
            <button
              type="button"
              className="g2048-button"
              data-part="dismiss-backup"
              disabled={disabled}
              onClick={game.dismissBackup}
            >
              {say('backupDismiss')}
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
