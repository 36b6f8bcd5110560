import { directions, type Rules } from '@2048/core';
import type { Solver } from '@2048/react/solver';
import { useEffect, useRef, type ReactElement } from 'react';
import { useText } from '../../ui/language.js';

const mostDecimals = 6;

/** Good moves often differ only in a late decimal, so as many are shown as tell the best apart. */
function decimalsFor([best, second]: Solver['values']): number {
  const looksEqual = (decimals: number): boolean =>
    best?.value.toFixed(decimals) === second?.value.toFixed(decimals);
  if (looksEqual(mostDecimals)) return 3;
  let decimals = 3;
  while (looksEqual(decimals)) decimals++;
  return decimals;
}

function Values({ values, exact }: Solver): ReactElement {
  const t = useText('setup');
  const names = useText('game');
  const decimals = decimalsFor(values);
  const written = (value: number): string =>
    exact ? `${(100 * value).toFixed(decimals - 2)}%` : value.toFixed(decimals);
  return (
    <dl>
      {directions.map((direction) => {
        const move = values.find((each) => each.direction === direction);
        return (
          <div key={direction} data-best={move === values[0] || undefined}>
            <dt>{names[direction]}</dt>
            <dd>{move ? written(move.value) : t.blocked}</dd>
          </div>
        );
      })}
    </dl>
  );
}

interface AnswerProps {
  /** Missing while the board is not the position that was asked for. */
  solver: Solver | undefined;
  rules: Rules;
  isStuck: boolean;
}

/** The best move, the rule that it holds under, and the value of every move. */
export function Answer({ solver, rules, isStuck }: AnswerProps): ReactElement {
  const t = useText('setup');
  const names = useText('game');
  const failed = useText('solver').failed;
  const hint = solver?.hint;

  // On a phone the answer comes below the fold.
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (hint) answer.current?.scrollIntoView({ block: 'nearest' });
  }, [hint]);

  function status(): string {
    if (!solver) return '';
    if (isStuck) return t.stuck;
    if (solver.thinking) return t.thinking;
    if (hint) return t.answer[rules.merge](names[hint]);
    return solver.error ? failed : '';
  }

  return (
    <div className="setup-answer" ref={answer}>
      <p role="status">{status()}</p>
      {hint && (
        <>
          <Values {...solver} />
          <p className="muted">{solver.exact ? t.chances(rules.target ?? 0) : t.safety}</p>
        </>
      )}
    </div>
  );
}
