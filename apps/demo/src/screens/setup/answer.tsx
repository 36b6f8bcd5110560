import { directions, type Direction, type Rules } from '@2048/core';
import type { Solver } from '@2048/react/solver';
import { useEffect, useRef, type ReactElement } from 'react';
import { useText } from '../../ui/language.js';
import type { Verdict } from './use-verdict.js';

const mostDecimals = 6;

/** With so few moves left, the solver's values are chances of meeting the goal. */
const goalHorizon = 20;

/** Good moves often differ only in a late decimal, so as many are shown as tell the best apart. */
function decimalsFor([best, second]: Solver['values']): number {
  const looksEqual = (decimals: number): boolean =>
    best?.value.toFixed(decimals) === second?.value.toFixed(decimals);
  if (looksEqual(mostDecimals)) return 3;
  let decimals = 3;
  while (looksEqual(decimals)) decimals++;
  return decimals;
}

type Win = Extract<Verdict, { kind: 'win' }>;

/** A proven win beats the solver's estimates, but not its perfect play. */
function proofOf({ exact }: Solver, verdict: Verdict): Win | undefined {
  return verdict.kind === 'win' && !exact ? verdict : undefined;
}

/** The move to show, once it was asked for and both searches are done. */
export function bestMove(solver: Solver, verdict: Verdict): Direction | null {
  if (!solver.hint || verdict.kind === 'searching') return null;
  const winners = proofOf(solver, verdict)?.directions ?? [];
  return winners.includes(solver.hint) ? solver.hint : (winners[0] ?? solver.hint);
}

interface ValuesProps {
  solver: Solver;
  verdict: Verdict;
  rules: Rules;
}

function Values({ solver, verdict, rules }: ValuesProps): ReactElement {
  const t = useText('setup');
  const level = useText('maker');
  const names = useText('game');
  const { values, exact } = solver;
  const proof = proofOf(solver, verdict);
  const best = bestMove(solver, verdict);
  const decimals = decimalsFor(values);

  function written(direction: Direction): string {
    const value = values.find((each) => each.direction === direction)?.value;
    if (value === undefined) return t.blocked;
    if (proof) return level[proof.directions.includes(direction) ? 'winsIn' : 'notIn'](proof.moves);
    return exact ? `${(100 * value).toFixed(decimals - 2)}%` : value.toFixed(decimals);
  }

  function meaning(): string {
    if (proof) return level.proof;
    if (exact) return t.chances(rules.target ?? 0);
    const hasGoal = verdict.kind !== 'no-goal' && verdict.kind !== 'met';
    return hasGoal && (rules.moveLimit ?? Infinity) <= goalHorizon ? level.inTime : t.safety;
  }

  return (
    <>
      <dl>
        {directions.map((direction) => (
          <div key={direction} data-best={direction === best || undefined}>
            <dt>{names[direction]}</dt>
            <dd>{written(direction)}</dd>
          </div>
        ))}
      </dl>
      <p className="muted">{meaning()}</p>
    </>
  );
}

interface AnswerProps extends Omit<ValuesProps, 'solver'> {
  /** Missing while the board is not the position that was asked for. */
  solver: Solver | undefined;
  isStuck: boolean;
}

/** The best move, the rule that it holds under, and the value of every move. */
export function Answer({ solver, verdict, rules, isStuck }: AnswerProps): ReactElement {
  const t = useText('setup');
  const names = useText('game');
  const failed = useText('solver').failed;
  const hint = solver && bestMove(solver, verdict);

  // On a phone the values come below the fold.
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (hint) answer.current?.scrollIntoView({ block: 'nearest' });
  }, [hint]);

  function status(): string {
    if (!solver) return '';
    if (isStuck) return t.stuck;
    if (hint) return t.answer[rules.merge](names[hint]);
    if (solver.thinking || solver.hint) return t.thinking;
    return solver.error ? failed : '';
  }

  return (
    <div className="setup-answer" ref={answer}>
      <p role="status">{status()}</p>
      {hint && <Values solver={solver} verdict={verdict} rules={rules} />}
    </div>
  );
}
