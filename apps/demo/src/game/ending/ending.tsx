import { movesLeft, serialize } from '@2048/core';
import { GameButton, useGameContext } from '@2048/react';
import { useState, type ReactElement } from 'react';
import type { GameSource } from '../../data/counting.js';
import { reviewLink } from '../../data/links/game-links.js';
import { bestOf } from '../../data/records/record.js';
import { tableOf } from '../../data/records/tables.js';
import { useRecords } from '../../data/records/use-records.js';
import { grouped } from '../../locales/index.js';
import { IconButton } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import { Confetti } from './confetti.js';
import './ending.css';
import { Figures } from './figures.js';

/** What a finished game comes to. */
export interface Verdict {
  readonly words: string;
  readonly isTriumph: boolean;
}

interface EndingProps {
  source: GameSource;
  verdict: Verdict | undefined;
  onShare: () => void;
}

/** How the score compares with the best: of all games, or of the tries from this start. */
function useComparison(source: GameSource): Verdict {
  const t = useText('ending');
  const { session, state, best, fixedStart } = useGameContext().game;
  const table = tableOf(source, session);
  const reading = useRecords(`${table}:`, table);
  const words = fixedStart ? t.bestTry : t.bestScore;
  const gap = best - state.score;
  if (gap > 0) return { words: words.short(grouped(gap)), isTriumph: false };
  // Only the records can tell a new best from a tie.
  if (!reading) return { words: '\u00a0', isTriumph: false };
  const save = serialize(session);
  const { records } = reading;
  const thisGame = records.find(({ last }) => !last.isGivenUp && last.save === save);
  const isNew = state.score > bestOf(records.filter((record) => record !== thisGame));
  return { words: isNew ? words.beaten : words.level, isTriumph: isNew };
}

function Actions({ source, onShare }: Pick<EndingProps, 'source' | 'onShare'>): ReactElement {
  const t = useText('ending');
  const words = useText('game');
  const { retry, share } = useText('play');
  const { session, state, fixedStart } = useGameContext().game;
  const canGoOn = state.status === 'won' && movesLeft(state) !== 0;
  const isChallenge = source.kind === 'challenge';
  return (
    <div className="ending-ways">
      <div className="row even">
        {canGoOn && (
          <GameButton action="continue" asChild>
            <button className="button primary">{words.keepPlaying}</button>
          </GameButton>
        )}
        <GameButton action="restart" asChild>
          <button className={canGoOn ? 'button' : 'button primary'}>
            {fixedStart ? retry : words.restart}
          </button>
        </GameButton>
      </div>
      <div className="row even">
        <button
          type="button"
          className="button"
          onClick={() => location.assign(reviewLink(session))}
        >
          {t.review}
        </button>
        <button type="button" className="button" onClick={onShare}>
          {isChallenge ? t.answer : share}
        </button>
        <GameButton action="undo" asChild>
          <button className="button">{words.undo}</button>
        </GameButton>
      </div>
    </div>
  );
}

/** What the overlay shows at a win or a loss: how the game went, and what can be done next. */
export function Ending({ source, verdict, onShare }: EndingProps): ReactElement {
  const t = useText('ending');
  const words = useText('game');
  const { game } = useGameContext();
  const { session, state } = game;
  const [isAside, setAside] = useState(false);
  const won = state.status === 'won';
  const loss = movesLeft(state) === 0 ? words.outOfMoves : words.lost;
  const comparison = useComparison(source);
  const shown = session.assisted
    ? { words: t.helped + (verdict?.words ?? ''), isTriumph: false }
    : (verdict ?? comparison);

  return (
    <>
      {(won || (verdict && shown.isTriumph)) && <Confetti />}
      <div className="ending">
        <hgroup>
          <h2>{won ? words.won : loss}</h2>
          <p data-triumph={shown.isTriumph || undefined}>{shown.words}</p>
        </hgroup>
        <Figures session={session} />
        <Actions source={source} onShare={onShare} />
      </div>
      <IconButton
        icon="eye"
        label={t.showBoard}
        className="ending-aside"
        aria-pressed={isAside}
        onClick={() => setAside(!isAside)}
      />
    </>
  );
}
