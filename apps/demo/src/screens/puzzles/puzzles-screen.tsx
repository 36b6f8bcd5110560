import { createSession, isWon, legalMoves, sessionReducer } from '@2048/core';
import { useMemo, type ReactElement } from 'react';
import { readGame } from '../../data/links/game-links.js';
import { linkTo } from '../../data/links/routes.js';
import { recordPuzzle, storedPuzzles } from '../../data/puzzles.js';
import { useStored } from '../../data/storage/use-stored.js';
import { BadLink } from '../../game/bad-link.js';
import type { Puzzle } from '../../game/puzzle/notation.js';
import { puzzles } from '../../game/puzzle/numbered.js';
import { PuzzleTable } from '../../game/puzzle/puzzle-table.js';
import { Icon } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import { Message } from '../../ui/message.js';
import { nextUnsolved, resultOf } from './progress.js';
import { PuzzleList } from './puzzle-list.js';

function NumberedPuzzle({ number, puzzle }: { number: number; puzzle: Puzzle }): ReactElement {
  const t = useText('puzzles');
  const progress = useStored(storedPuzzles);
  const start = useMemo(() => createSession({ ...puzzle, seed: 0 }), [puzzle]);
  const result = resultOf(progress, number);
  const next = nextUnsolved(progress, number);
  return (
    <PuzzleTable
      start={start}
      name={t.name(number)}
      result={result && t.results[result]}
      lesson={storedPuzzles.problem() ? t.notSaved : t.lessons[number - 1]}
      next={next ? { link: linkTo('puzzles', next), label: t.next } : undefined}
      onWin={(session) => recordPuzzle(number, session)}
    >
      {number < puzzles.length && (
        <a
          className="button square"
          href={linkTo('puzzles', number + 1)}
          aria-label={t.name(number + 1)}
          title={t.name(number + 1)}
        >
          <Icon name="forward" />
        </a>
      )}
    </PuzzleTable>
  );
}

function NoPuzzle({ children }: { children: string }): ReactElement {
  return (
    <Message title={useText('puzzles').missing}>
      <p role="alert">{children}</p>
      <div className="row">
        <a className="button primary" href={linkTo('puzzles')}>
          {useText('puzzle').all}
        </a>
      </div>
    </Message>
  );
}

function LinkedPuzzle({ detail }: { detail: string }): ReactElement {
  const t = useText('puzzles');
  const linked = useMemo(() => {
    const read = readGame(detail);
    return read.ok ? { ...read, value: sessionReducer(read.value, { type: 'retry' }) } : read;
  }, [detail]);
  if (!linked.ok) return <BadLink problem={linked.error.code} />;
  const { game } = linked.value;
  if (!game.rules.target && !game.rules.targetScore) return <NoPuzzle>{t.noGoal}</NoPuzzle>;
  if (isWon(game)) return <NoPuzzle>{t.alreadyMet}</NoPuzzle>;
  if (legalMoves(game).length === 0) return <BadLink problem="no-move" />;
  return <PuzzleTable start={linked.value} name={t.linked} />;
}

/** The list, a puzzle by its number, or any level from a link. */
export default function PuzzlesScreen({ detail }: { detail: string }): ReactElement {
  const t = useText('puzzles');
  if (!detail) return <PuzzleList />;
  // No save begins with a digit. Words may follow the number.
  const [digits] = /^\s*[+-]?\d[^\s/]*/.exec(detail) ?? [];
  if (!digits) return <LinkedPuzzle detail={detail} />;
  const number = Number(digits);
  const puzzle = puzzles[number - 1];
  if (!puzzle) return <NoPuzzle>{t.range(puzzles.length)}</NoPuzzle>;
  return <NumberedPuzzle number={number} puzzle={puzzle} />;
}
