import type { Game } from '@2048/react';
import type { ReactElement } from 'react';
import { scoreToSend, type GameSource } from '../../data/counting.js';
import { challengeLink, replayLink } from '../../data/links/game-links.js';
import { addressOf } from '../../data/links/routes.js';
import { grouped } from '../../locales/index.js';
import { CopyButton } from '../../ui/copy-button.js';
import { Dialog } from '../../ui/dialog.js';
import { useText } from '../../ui/language.js';
import './share.css';

/** The characters in one message on Discord, the fewest among the common chat apps. */
const longestMessage = 2000;

interface OfferProps {
  title: string;
  about: string;
  content: string;
  copyLabel: string;
}

function Offer({ title, about, content, copyLabel }: OfferProps): ReactElement {
  const t = useText('share');
  return (
    <div className="share" role="group" aria-label={title}>
      <h3>{title}</h3>
      <p className="muted">{about}</p>
      <input
        type="text"
        readOnly
        aria-label={title}
        value={content.replaceAll('\n', ' ')}
        onFocus={({ target }) => target.select()}
      />
      <CopyButton label={copyLabel} content={content} />
      {content.length > longestMessage && (
        <p className="share-warning">
          {t.tooLong(grouped(content.length), grouped(longestMessage))}
        </p>
      )}
    </div>
  );
}

interface ShareDialogProps {
  source: GameSource;
  game: Game;
  result: string | undefined;
  toBeat: number;
  onClose: () => void;
}

export function ShareDialog(props: ShareDialogProps): ReactElement {
  const { source, game, result, toBeat, onClose } = props;
  const t = useText('share');
  const { session, best } = game;
  const score = scoreToSend(source, session, best);
  const isAnswer = source.kind === 'challenge';

  function aboutChallenge(): string {
    if (!score) return session.assisted ? t.helped : t.noScore;
    if (toBeat) return t.bothScores(grouped(score), grouped(toBeat));
    const isThisTry = !session.assisted && score === session.game.score;
    return isThisTry ? t.score(grouped(score)) : t.bestTry(grouped(score));
  }

  return (
    <Dialog title={useText('play').share} onClose={onClose}>
      {result && (
        <Offer title={t.result} about={t.resultHelp} content={result} copyLabel={t.copyResult} />
      )}
      <Offer
        title={isAnswer ? t.answer : t.challenge}
        about={aboutChallenge()}
        content={addressOf(challengeLink(session, score, toBeat))}
        copyLabel={t.copy}
      />
      <Offer
        title={t.game}
        about={t.gameHelp}
        content={addressOf(replayLink(session))}
        copyLabel={t.copy}
      />
    </Dialog>
  );
}
