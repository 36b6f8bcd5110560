import type { Session } from '@2048/core';
import type { ReactElement } from 'react';
import { challengeLink, replayLink } from '../links/game-links.js';
import { addressOf } from '../links/routes.js';
import { playText } from '../play/text.js';
import { translated, useText } from '../settings/language.js';
import { CopyButton } from '../ui/copy-button.js';
import { Dialog } from '../ui/dialog.js';
import './share.css';

const text = translated(
  {
    game: 'This game',
    gameHelp: 'Every move is in the link, to watch or to play on from.',
    challenge: 'Challenge a friend',
    challengeHelp: 'They get the same start and the same luck, and try to beat your score.',
    copy: 'Copy link',
  },
  {
    game: '这一局',
    gameHelp: '链接里有每一步，可以观看，也可以接着玩。',
    challenge: '挑战朋友',
    challengeHelp: '同样的开局和运气，看对方能否超过你。',
    copy: '复制链接',
  },
);

interface ShareDialogProps {
  session: Session;
  onClose: () => void;
}

export default function ShareDialog({ session, onClose }: ShareDialogProps): ReactElement {
  const t = useText(text);
  const addresses = {
    game: addressOf(replayLink(session)),
    challenge: addressOf(challengeLink(session)),
  };
  return (
    <Dialog title={useText(playText).share} onClose={onClose}>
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
