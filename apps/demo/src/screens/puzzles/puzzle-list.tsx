import type { ReactElement } from 'react';
import { linkTo } from '../../data/links/routes.js';
import { storedPuzzles } from '../../data/puzzles.js';
import { useStored } from '../../data/storage/use-stored.js';
import type { Puzzle } from '../../game/puzzle/notation.js';
import { puzzles } from '../../game/puzzle/numbered.js';
import { Icon } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import { nextUnsolved, resultOf, type PuzzleResult } from './progress.js';
import './puzzle-list.css';

/** The board in small, with its tiles the stronger the nearer they are to the goal. */
function Thumbnail({ puzzle: { board, rules } }: { puzzle: Puzzle }): ReactElement {
  const strength = (value: number): number =>
    value ? 0.15 + 0.85 * (Math.log2(value) / Math.log2(rules.target / 2)) ** 2 : 0.06;
  const cells = board.flatMap((values, y) => values.map((value, x) => ({ x, y, value })));
  return (
    <svg className="thumbnail" viewBox={`0 0 ${board[0]?.length} ${board.length}`} aria-hidden>
      {cells.map(({ x, y, value }, index) => (
        <rect key={index} x={x} y={y} width={0.9} height={0.9} rx={0.2} opacity={strength(value)} />
      ))}
      {rules.obstacles.map(({ row, column }, index) => (
        <path key={index} d={`M${column + 0.25} ${row + 0.25}l.4.4m0-.4-.4.4`} />
      ))}
    </svg>
  );
}

function Mark({ result }: { result: PuzzleResult }): ReactElement {
  return (
    <span className="puzzle-mark" data-result={result}>
      {result === 'helped' ? (
        <Icon name="hint" />
      ) : (
        <svg className="icon" viewBox="0 0 24 24" aria-hidden>
          <path d="m5 13 5 5 9-11" />
        </svg>
      )}
    </span>
  );
}

export function PuzzleList(): ReactElement {
  const t = useText('puzzles');
  const progress = useStored(storedPuzzles);
  const entries = puzzles.map((puzzle, index) => ({
    puzzle,
    number: index + 1,
    result: resultOf(progress, index + 1),
  }));
  const solved = entries.filter(({ result }) => result).length;
  const lengths = [...new Set(puzzles.map(({ rules }) => rules.moveLimit))];
  const next = nextUnsolved(progress);

  return (
    <div className="page puzzle-list">
      <hgroup>
        <h1>{useText('screens').puzzles}</h1>
        <p className="muted">{t.about}</p>
      </hgroup>
      <div className="card puzzle-progress">
        <div>
          <strong id="puzzles-solved">{t.count(solved, puzzles.length)}</strong>
          <progress aria-labelledby="puzzles-solved" value={solved} max={puzzles.length} />
          <ul className="row muted">
            {(['unaided', 'helped'] as const).map((result) => (
              <li key={result} className="row">
                <Mark result={result} />
                <span>{t.results[result]}</span>
              </li>
            ))}
          </ul>
          {storedPuzzles.problem() && <p role="alert">{t.notSaved}</p>}
        </div>
        <div className="row even">
          {next && (
            <a className="button primary" href={linkTo('puzzles', next)}>
              {t.play(next)}
            </a>
          )}
          <a className="button" href={linkTo('setup')}>
            {t.makeOwn}
          </a>
        </div>
      </div>
      {lengths.map((moves) => (
        <section key={moves} className="stack">
          <h2>{t.length(moves)}</h2>
          <ul className="puzzle-cards">
            {entries
              .filter(({ puzzle }) => puzzle.rules.moveLimit === moves)
              .map(({ puzzle, number, result }) => (
                <li key={number}>
                  <a
                    href={linkTo('puzzles', number)}
                    aria-label={t.entry(number, result && t.results[result])}
                    data-result={result}
                  >
                    <Thumbnail puzzle={puzzle} />
                    <strong>{number}</strong>
                    {result && <Mark result={result} />}
                  </a>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
