import type { Rules, Session } from '@2048/core';
import { arrowKeysOnly, GameButton, GameGoal, GameOverlay } from '@2048/react';
import { GameHint } from '@2048/react/solver';
import type { ReactElement, ReactNode } from 'react';
import { playLink } from '../../data/links/game-links.js';
import { linkTo } from '../../data/links/routes.js';
import { storedSettings } from '../../data/settings.js';
import { useStored } from '../../data/storage/use-stored.js';
import { grouped } from '../../locales/index.js';
import { useDialogOpening } from '../../ui/dialog.js';
import { IconButton } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import { useWindowEvent } from '../../ui/use-window-event.js';
import { HowToMove } from '../banner.js';
import { Caption } from '../caption.js';
import { SiteGameRoot } from '../site-game-root.js';
import { wakeSpeaker } from '../sound/speaker.js';
import { TableStage } from '../table-stage.js';
import '../table.css';
import { usePageFits } from '../use-page-fits.js';
import { useRulesName } from '../use-rules-name.js';
import { useUndoShortcut } from '../use-undo-shortcut.js';
import { PuzzleEnding, type WayOn } from './puzzle-ending.js';
import './puzzle.css';
import { usePuzzle, type PuzzleGame } from './use-puzzle.js';

interface PuzzleTableProps {
  /** A level that has a goal and a move, before its first move. */
  start: Session;
  name: string;
  /** Takes the place of the rule's name, such as "Solved". */
  result?: string | undefined;
  /** Takes the place of the usual words on new tiles. */
  lesson?: string | undefined;
  /** Where a win leads. By default, to the list. */
  next?: WayOn | undefined;
  onWin?: (session: Session) => void;
  /** Links beside the one to the list. */
  children?: ReactNode;
}

function Task({ rules: { target, targetScore, moveLimit } }: { rules: Rules }): ReactElement {
  const t = useText('puzzle');
  const isTile = targetScore === undefined;
  const { before, after } = (isTile ? t.make : t.score)(moveLimit);
  return (
    <hgroup className="banner">
      <h1>
        <span>{before}</span>
        <em>{isTile ? target : grouped(targetScore)}</em>
        <span>{after}</span>
      </h1>
      <p>
        {!isTile && target && <span>{t.orMake(target)}</span>}
        <HowToMove />
      </p>
    </hgroup>
  );
}

function Controls({ puzzle }: { puzzle: PuzzleGame }): ReactElement {
  const t = useText('puzzle');
  const { hint, retry } = useText('play');
  const { game, isShowing, outlook = 'sure' } = puzzle;
  const isWon = game.state.status === 'won';
  return (
    <div className="table-row puzzle-controls">
      <GameButton action="undo" asChild>
        <IconButton icon="undo" label={useText('game').undo} />
      </GameButton>
      {outlook === 'sure' && (
        <>
          <button type="button" className="button" disabled={isWon} onClick={puzzle.askHint}>
            {hint}
          </button>
          <button
            type="button"
            className={isShowing ? 'button primary' : 'button'}
            onClick={isShowing ? puzzle.stopSolution : puzzle.showSolution}
          >
            {isShowing ? t.stop : t.solution}
          </button>
        </>
      )}
      <button type="button" className="button" disabled={!game.canUndo} onClick={puzzle.tryAgain}>
        {retry}
      </button>
    </div>
  );
}

function useNote({ hasFailed, outlook, hint }: PuzzleGame, lesson: string | undefined): string {
  const t = useText('puzzle');
  const { failed } = useText('solver');
  if (hasFailed) return failed;
  if (hint?.undone) return t.undone(hint.undone);
  return lesson ?? t.outlooks[outlook ?? 'pending'];
}

/** Any level, played against the worst tiles. It fills the screen. */
export function PuzzleTable(props: PuzzleTableProps): ReactElement {
  const { start, name, result, lesson, next, onWin, children } = props;
  const t = useText('puzzle');
  const { score } = useText('game');
  const { sound, letterKeys } = useStored(storedSettings);
  const puzzle = usePuzzle(start, onWin);
  const { game, outlook } = puzzle;
  const { rules } = start.game;
  const rulesName = useRulesName(rules);
  const note = useNote(puzzle, lesson);
  const list = { link: linkTo('puzzles'), label: t.all };

  useUndoShortcut(game, true);
  useDialogOpening(puzzle.stopSolution);
  useWindowEvent('pointerup', () => sound && wakeSpeaker());
  useWindowEvent('keydown', ({ key }) => {
    // A move's notes come later than its key, too late to start the audio.
    if (sound) wakeSpeaker();
    if (key === 'Escape') puzzle.stopSolution();
  });

  const ending = <PuzzleEnding key={game.state.status} puzzle={puzzle} next={next ?? list} />;
  return (
    <SiteGameRoot
      className="table table-puzzle"
      game={game}
      keyboard="page"
      keys={letterKeys ? undefined : arrowKeysOnly}
      swipe={usePageFits() ? 'root' : true}
    >
      <Task rules={rules} />
      <GameGoal>
        {rules.targetScore !== undefined && (
          <dl className="moves">
            <dt>{score}</dt>
            <dd>{grouped(game.state.score)}</dd>
          </dl>
        )}
      </GameGoal>
      <TableStage>
        <GameOverlay render={() => ending} />
        <GameHint direction={puzzle.hint?.direction ?? null} />
      </TableStage>
      <Controls puzzle={puzzle} />
      <div className="table-row">
        <Caption name={name}>{result ?? rulesName}</Caption>
        <a className="button" href={list.link}>
          {list.label}
        </a>
        {children}
      </div>
      <div className="table-note">
        <p role="status">{note}</p>
        {outlook && outlook !== 'sure' && (
          <a className="button" href={playLink(start)}>
            {t.withLuck}
          </a>
        )}
      </div>
    </SiteGameRoot>
  );
}
