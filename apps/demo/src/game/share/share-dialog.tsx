import type { Session } from '@2048/core';
import type { ReactElement } from 'react';
import { challengeLink, replayLink } from '../../data/links/game-links.js';
import { addressOf } from '../../data/links/routes.js';
import { useText } from '../../ui/language.js';
import { CopyButton } from '../../ui/copy-button.js';
import { Dialog } from '../../ui/dialog.js';
import './share.css';

interface ShareDialogProps {
  session: Session;
  onClose: () => void;
}

export default function ShareDialog({ session, onClose }: ShareDialogProps): ReactElement {
  const t = useText('share');
  const addresses = {
    game: addressOf(replayLink(session)),
    challenge: addressOf(challengeLink(session)),
  };
  return (
    <Dialog title={useText('play').share} onClose={onClose}>
      {(['game', 'challenge'] as const).map((kind) => (
        <div key={kind} className="share" role="group" aria-label={t[kind]}>
          <h3>{t[kind]}</h3>
          <p className="muted">{t[`${kind}Help`]}</p>
          <input
            type="text"
            readOnly
            aria-label={t[kind]}
            value={addresses[kind]}
            onFocus={({ target }) => target.select()}
          />
          <CopyButton label={t.copy} content={addresses[kind]} />
        </div>
      ))}
    </Dialog>
  );
}
