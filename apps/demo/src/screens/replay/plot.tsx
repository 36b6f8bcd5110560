import type { Session } from '@2048/core';
import type { MoveReview } from '@2048/core/solver';
import { useMemo, useRef, type PointerEvent, type ReactElement } from 'react';
import { grouped } from '../../locales/index.js';
import { useText } from '../../ui/language.js';
import { chanceAt, chanceOf, type Findings } from './findings.js';
import { markNear, placeMarks, type Mark } from './marks.js';
import { sampleGame } from './samples.js';

interface PlotProps {
  session: Session;
  move: number;
  findings: Findings | undefined;
  onSeek: (move: number) => void;
  onExplain: (move: number) => void;
}

// The paths lie on a 100-unit square.
const stemTop = 35;

function across(move: number, session: Session): number {
  return (100 * move) / (session.length || 1);
}

function down(value: number, most: number): number {
  return 100 - (88 * value) / (most || 1);
}

/** The tile's scale counts doublings, so each step is equally high. */
function drawGame(session: Session): {
  scores: string;
  tiles: string;
  score: number;
  tile: number;
} {
  const samples = sampleGame(session);
  const { score = 0, tile = 0 } = samples.at(-1) ?? {};
  const doublings = (value: number): number => Math.log2(value || 1);
  const scores = samples.map((at) => `${across(at.move, session)} ${down(at.score, score)}`);
  const tiles = samples.map(
    (at) => `${across(at.move, session)}V${down(doublings(at.tile), doublings(tile))}`,
  );
  return { scores: `M${scores.join('L')}`, tiles: `M0 100H${tiles.join('H')}`, score, tile };
}

function drawChances(findings: Findings, session: Session): string {
  const { byPosition } = findings;
  const chances = new Map([...byPosition].map(([at, review]) => [at, chanceOf(review)]));
  if (byPosition.has(session.cursor - 1)) chances.set(session.cursor, chanceAt(findings, session));
  const points = [...chances].flatMap(([at, chance]) =>
    chance === undefined ? [] : `${across(at, session)} ${down(chance, 1)}`,
  );
  return `M${points.join('L')}`;
}

interface SlipsProps {
  findings: Findings;
  marks: readonly Mark[];
  session: Session;
}

/** Every slip has a stem at its move. A line joins it to its mark, which may stand aside. */
function Slips({ findings, marks, session }: SlipsProps): ReactElement {
  const placeOf = ({ move }: MoveReview): number => across(move - 1, session);
  const stemsOf = (verdict: string): string =>
    findings.slips
      .filter((slip) => slip.verdict === verdict)
      .map((slip) => `M${placeOf(slip)} ${stemTop}V100`)
      .join('');
  return (
    <>
      {['mistake', 'blunder'].map((verdict) => (
        <path key={verdict} className="plot-stems" data-verdict={verdict} d={stemsOf(verdict)} />
      ))}
      {marks.map(({ slip, x }) => (
        <g key={slip.move} data-verdict={slip.verdict}>
          <path className="plot-stems" d={`M${x} 4L${placeOf(slip)} ${stemTop}`} />
          <path
            className="plot-mark"
            data-costliest={slip === findings.costliest || undefined}
            d={`M${x} 4h0.001`}
          />
        </g>
      ))}
    </>
  );
}

/** The game's course over its moves, with a review's mistakes. Pressing or dragging on it seeks. */
export function Plot({ session, move, findings, onSeek, onExplain }: PlotProps): ReactElement {
  const t = useText('replay');
  const { scores, tiles, score, tile } = useMemo(() => drawGame(session), [session]);
  const chances = useMemo(
    () => (findings?.exact ? drawChances(findings, session) : undefined),
    [findings, session],
  );

  const marks = useMemo(
    () => placeMarks(findings?.slips ?? [], session.length),
    [findings, session],
  );
  // A finger trembles, and would drag the cursor away from the mark that it has pressed.
  const isOnMark = useRef(false);

  function seek({ type, buttons, clientX, clientY, currentTarget }: PointerEvent): void {
    if (buttons !== 1) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const x = (100 * (clientX - left)) / width;
    if (type === 'pointerdown') {
      const mark = clientY - top < height / 2 ? markNear(marks, x) : undefined;
      isOnMark.current = mark !== undefined;
      if (mark) onExplain(mark.slip.move - 1);
    }
    if (!isOnMark.current) onSeek(Math.round((x * session.length) / 100));
  }

  return (
    <svg
      className="plot"
      role="img"
      aria-label={t.plot(grouped(score), tile)}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      onPointerDown={seek}
      onPointerMove={seek}
    >
      <path className="plot-area" d={`${scores}V100H0z`} />
      <path className="plot-second" d={chances ?? tiles} />
      <path className="plot-score" d={scores} />
      {findings && <Slips findings={findings} marks={marks} session={session} />}
      <path className="plot-cursor" d={`M${across(move, session)} 0v100`} />
    </svg>
  );
}
