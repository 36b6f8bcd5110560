import { GameButton, useGameContext, type Game } from '@2048/react';
import { useState, type ReactElement } from 'react';
import { counts, type GameSource } from '../../data/counting.js';
import { reviewLink } from '../../data/links/game-links.js';
import { grouped, type Locale } from '../../locales/index.js';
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
  isNewBest: boolean;
  verdict: Verdict | undefined;
  onShare: () => void;
}

/** How the score stands against the best: of all games, or of the tries from this start. */
function standingOf(t: Locale['ending'], game: Game, isNewBest: boolean): Verdict {
  const against = game.fixedStart ? t.bestTry : t.bestScore;
  const gap = game.best - game.state.score;
  if (isNewBest) return { words: against.beaten, isTriumph: true };
  return { words: gap > 0 ? against.short(grouped(gap)) : against.level, isTriumph: false };
}

function WaysOn({ source, onShare }: Pick<EndingProps, 'source' | 'onShare'>): ReactElement {
  const t = useText('ending');
  const words = useText('game');
  const { retry, share } = useText('play');
  const { session, state, fixedStart } = useGameContext().game;
  const won = state.status === 'won';
  const isChallenge = source.kind === 'challenge';
  return (
    <div className="ending-ways">
      <div className="row even">
        {won && (
          <GameButton action="continue" asChild>
            <button className="button primary">{words.keepPlaying}</button>
          </GameButton>
        )}
        <GameButton action="restart" asChild>
          <button className={won ? 'button' : 'button primary'}>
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

/** What the overlay shows at a win or a loss: how the game went, and the ways on. */
export function Ending({ source, isNewBest, verdict, onShare }: EndingProps): ReactElement {
  const t = useText('ending');
  const words = useText('game');
  const { game } = useGameContext();
  const { session, state } = game;
  const [isAside, setAside] = useState(false);
  const won = state.status === 'won';
  const standing = counts(session)
    ? (verdict ?? standingOf(t, game, isNewBest))
    : { words: t.helped + (verdict?.words ?? ''), isTriumph: false };

  return (
    <>
      {(won || (verdict && standing.isTriumph)) && <Confetti />}
      <div className="ending">
        <hgroup>
          <h2>{won ? words.won : words.lost}</h2>
          <p data-triumph={standing.isTriumph || undefined}>{standing.words}</p>
        </hgroup>
        <Figures session={session} />
        <WaysOn source={source} onShare={onShare} />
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
