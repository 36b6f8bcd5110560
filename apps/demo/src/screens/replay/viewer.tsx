import { isWon, movesLeft, type Session } from '@2048/core';
import { useGame } from '@2048/react';
import type { Review } from '@2048/react/solver';
import { useMemo, useState, type ReactElement } from 'react';
import { lookAt } from '../../data/as-played.js';
import { playLink, reviewLink } from '../../data/links/game-links.js';
import { SiteGameRoot } from '../../game/site-game-root.js';
import { TableStage } from '../../game/table-stage.js';
import { useRulesName } from '../../game/use-rules-name.js';
import { useText } from '../../ui/language.js';
import { compare } from './comparison.js';
import { Explanation } from './explanation.js';
import { findingsOf } from './findings.js';
import { MoveArrows } from './move-arrows.js';
import './replay.css';
import { ReviewNote } from './review-note.js';
import './review.css';
import { Timeline } from './timeline.js';
import { Transport } from './transport.js';
import { usePlayback } from './use-playback.js';

const plainMovesPerSecond = 4;

/** Opens a side game. From a lost position there is no way on, so it goes back a move. */
function PlayOn({ shown, reviewing }: { shown: Session; reviewing: boolean }): ReactElement {
  const t = useText('replay');
  const isLost = shown.game.status === 'lost';
  const from = isLost ? lookAt(shown, shown.cursor - 1) : shown;
  const label = reviewing ? t.tryAgain : t.playOn;
  return (
    <button
      type="button"
      className={reviewing ? 'button play-on' : 'button primary play-on'}
      disabled={from.game.status === 'lost'}
      onClick={() => location.assign(playLink(from))}
    >
      {isLost ? t.retake : label}
    </button>
  );
}

function ReviewOffer({ session }: { session: Session }): ReactElement {
  const t = useText('replay');
  return (
    <div className="table-note">
      <p>{t.offer}</p>
      <button
        type="button"
        className="button"
        disabled={!session.cursor}
        onClick={() => location.assign(reviewLink(session))}
      >
        {useText('screens').review}
      </button>
    </div>
  );
}

/** A game move by move, and with `review` the solver's verdict on each. */
export function Viewer({ session, review }: { session: Session; review?: Review }): ReactElement {
  const t = useText('replay');
  const names = useText('screens');
  const [rate, setRate] = useState(1);
  const moves = review?.moves;
  const findings = useMemo(() => moves && findingsOf(moves), [moves]);
  const turningPoint = review?.progress === 1 ? findings?.costliest : undefined;
  const opening = turningPoint ? turningPoint.move - 1 : session.cursor;
  const playback = usePlayback(session, rate * plainMovesPerSecond, opening);
  const { shown, playing, seek } = playback;
  const game = useGame({ session: shown });

  const reviewed = findings?.byPosition.get(shown.cursor);
  const move = useMemo(() => reviewed && compare(shown.game, reviewed), [shown, reviewed]);
  // It belongs to one position, so that the board keeps its size while the visitor steps or drags.
  const [explained, setExplained] = useState<number | 'opening' | 'none'>('opening');
  const isExplaining = !playing && shown.cursor === (explained === 'opening' ? opening : explained);
  function explain(position: number): void {
    seek(position);
    setExplained(position);
  }

  const limit = movesLeft(shown.game);
  const movesToGo = useText('review').movesLeft;
  const facts = [
    useRulesName(game.state.rules),
    limit !== null && movesToGo(limit),
    session.undos > 0 && t.undos(session.undos),
    session.assisted && t.assisted,
  ];

  return (
    <SiteGameRoot
      className="table replay"
      game={game}
      readOnly
      announce
      animation={!playing || rate < 4}
    >
      <div className="table-row">
        <hgroup>
          <h1>{review ? names.review : names.replay}</h1>
          <p>{facts.filter(Boolean).join(' · ')}</p>
        </hgroup>
        <PlayOn shown={shown} reviewing={!!review} />
      </div>
      {isExplaining && move?.other ? (
        <Explanation move={move} other={move.other} />
      ) : (
        <TableStage>{move && <MoveArrows move={move} />}</TableStage>
      )}
      {review && findings ? (
        <ReviewNote
          review={review}
          findings={findings}
          playback={playback}
          move={move}
          turningPoint={turningPoint}
          won={isWon(session.game)}
          isExplaining={isExplaining}
          onExplain={explain}
          onHide={() => setExplained('none')}
        />
      ) : (
        <ReviewOffer session={session} />
      )}
      <Timeline session={session} playback={playback} findings={findings} onExplain={explain} />
      <Transport playback={playback} rate={rate} onRate={setRate} />
    </SiteGameRoot>
  );
}
