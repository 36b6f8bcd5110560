import { movesLeft } from '@2048/core';
import { GameButton } from '@2048/react';
import { useState, type ReactElement } from 'react';
import { grouped } from '../../locales/index.js';
import { IconButton } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import { chainLength } from '../chains.js';
import { Confetti } from '../ending/confetti.js';
import '../ending/ending.css';
import type { PuzzleGame } from './use-puzzle.js';

export interface WayOn {
  readonly link: string;
  readonly label: string;
}

interface EndingProps {
  puzzle: PuzzleGame;
  next: WayOn;
}

/** So that Enter leads on. Nothing is lost by it: Back and Redo bring the position back. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

function Won({ puzzle, next }: EndingProps): ReactElement {
  const t = useText('puzzle');
  const { retry } = useText('play');
  const { state, session } = puzzle.game;
  const { target } = state.rules;
  const largest = Math.max(...state.tiles.map(({ value }) => value));
  const chain = state.events ? chainLength(state.events) : 0;
  const title = session.assisted ? t.solvedWithHelp : t.cheer;
  return (
    <div className="ending">
      <h2>{puzzle.wasShown ? t.shown : title}</h2>
      <hgroup>
        <strong className="puzzle-prize">
          {target && largest >= target ? largest : grouped(state.score)}
        </strong>
        <p>{t.feat(session.cursor, chain)}</p>
      </hgroup>
      <div className="ending-ways">
        <a ref={takeFocus} className="button primary" href={next.link}>
          {next.label}
        </a>
        <button type="button" className="button" onClick={puzzle.tryAgain}>
          {retry}
        </button>
      </div>
    </div>
  );
}

function Lost({ puzzle }: Pick<EndingProps, 'puzzle'>): ReactElement {
  const words = useText('game');
  const { retry } = useText('play');
  return (
    <div className="ending">
      <h2>{movesLeft(puzzle.game.state) === 0 ? words.outOfMoves : words.noRoom}</h2>
      <div className="ending-ways">
        <button ref={takeFocus} type="button" className="button primary" onClick={puzzle.tryAgain}>
          {retry}
        </button>
        <GameButton action="undo" asChild>
          <button className="button">{words.undo}</button>
        </GameButton>
      </div>
    </div>
  );
}

/** What the overlay shows when a puzzle is over. */
export function PuzzleEnding({ puzzle, next }: EndingProps): ReactElement {
  const [isAside, setAside] = useState(false);
  const isWon = puzzle.game.state.status === 'won';
  return (
    <>
      {isWon && !puzzle.wasShown && <Confetti />}
      {isWon ? <Won puzzle={puzzle} next={next} /> : <Lost puzzle={puzzle} />}
      <IconButton
        icon="eye"
        label={useText('ending').showBoard}
        className="ending-aside"
        aria-pressed={isAside}
        onClick={() => setAside(!isAside)}
      />
    </>
  );
}
