import { GameButton, useGameContext } from '@2048/react';
import { useMemo, useState, type ReactElement } from 'react';
import { counts, type GameSource } from '../../data/counting.js';
import { largestTile } from '../../data/largest-tile.js';
import { reviewLink } from '../../data/links/game-links.js';
import { grouped } from '../../locales/index.js';
import { IconButton } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import { Confetti } from './confetti.js';
import './ending.css';
import { highlightsOf } from './highlights.js';

interface EndingProps {
  source: GameSource;
  canUndo: boolean;
  isNewBest: boolean;
  verdict: string | undefined;
  onShare: () => void;
}

function Figures(): ReactElement {
  const t = useText('ending');
  const { session, state } = useGameContext().game;
  const { longestChain, mostMerges } = useMemo(() => highlightsOf(session), [session]);
  const figures = [
    { name: t.score, value: grouped(state.score) },
    { name: t.tile, value: String(largestTile(state)) },
    { name: t.moves, value: grouped(session.cursor) },
    state.rules.merge === 'chain'
      ? { name: t.chain, value: `×${longestChain}` }
      : { name: t.merges, value: String(mostMerges) },
  ];
  return (
    <dl className="ending-figures">
      {figures.map(({ name, value }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What the overlay shows at a win or a loss: how the game went, and the ways on. */
export function Ending(props: EndingProps): ReactElement {
  const { source, canUndo, isNewBest, verdict, onShare } = props;
  const t = useText('ending');
  const words = useText('game');
  const playWords = useText('play');
  const { session, state, best, fixedStart } = useGameContext().game;
  const [isAside, setAside] = useState(false);
  const won = state.status === 'won';

  function standing(): string {
    if (!counts(session)) return t.helped;
    if (isNewBest) return t.newBest;
    return best > state.score ? t.short(grouped(best - state.score)) : t.level;
  }

  return (
    <>
      {won && <Confetti />}
      <div className="ending" data-status={state.status}>
        <hgroup>
          <h2>{won ? words.won : words.lost}</h2>
          <p data-best={isNewBest || undefined}>{verdict ?? standing()}</p>
        </hgroup>
        <Figures />
        <div className="ending-ways">
          <div className="row even">
            {won && (
              <GameButton action="continue" asChild>
                <button type="button" className="button primary">
                  {words.keepPlaying}
                </button>
              </GameButton>
            )}
            <GameButton action="restart" asChild>
              <button type="button" className={won ? 'button' : 'button primary'}>
                {fixedStart ? playWords.retry : words.restart}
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
              {source.kind === 'challenge' ? t.answer : playWords.share}
            </button>
            {canUndo && (
              <GameButton action="undo" asChild>
                <button type="button" className="button">
                  {words.undo}
                </button>
              </GameButton>
            )}
          </div>
        </div>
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
