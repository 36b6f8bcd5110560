import { createSession, type Direction } from '@2048/core';
import { GameBoard, useGame } from '@2048/react';
import { useMemo, type ReactElement } from 'react';
import { SiteGameRoot } from '../../game/site-game-root.js';
import { useText } from '../../ui/language.js';
import { isFault, toneOf, type Comparison } from './comparison.js';
import './explanation.css';
import { MoveArrows } from './move-arrows.js';
import { boardAfter } from './reasons.js';
import { explanationOf } from './remarks.js';

interface OutcomeProps {
  move: Comparison;
  direction: Direction;
  label: string;
  verdict: string;
}

/** The board that a move leaves. It has no new tile, so that luck is no part of the comparison. */
function Outcome({ move: { before }, direction, label, verdict }: OutcomeProps): ReactElement {
  const session = useMemo(
    () => createSession({ board: boardAfter(before, direction), rules: before.rules, seed: 0 }),
    [before, direction],
  );
  return (
    <figure data-verdict={verdict}>
      <figcaption>{useText('review').after(label, useText('game')[direction])}</figcaption>
      <SiteGameRoot game={useGame({ session })} readOnly animation={false}>
        <GameBoard />
      </SiteGameRoot>
    </figure>
  );
}

/** In the board's place: the position, what each move makes of it, and the reason if there is one. */
export function Explanation({ move, other }: { move: Comparison; other: Direction }): ReactElement {
  const t = useText('review');
  const names = useText('game');
  const { played } = move.review;
  const label = isFault(move) ? t.better : t.solver;
  return (
    <div className="stage-room">
      <div className="explanation">
        <figure>
          <figcaption>{t.before}</figcaption>
          <div>
            <GameBoard />
            <MoveArrows move={move} />
          </div>
        </figure>
        <p role="status">{explanationOf(t, names, move)}</p>
        <Outcome move={move} direction={played} label={t.played} verdict={toneOf(move)} />
        <Outcome move={move} direction={other} label={label} verdict="best" />
      </div>
    </div>
  );
}
