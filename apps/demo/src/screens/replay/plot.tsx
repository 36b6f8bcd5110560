import type { Session } from '@2048/core';
import { useMemo, type PointerEvent, type ReactElement } from 'react';
import { grouped } from '../../locales/index.js';
import { useText } from '../../ui/language.js';
import { chanceAt, chanceOf, type Findings } from './findings.js';
import { sampleGame } from './samples.js';

interface PlotProps {
  session: Session;
  move: number;
  findings: Findings | undefined;
  onSeek: (move: number) => void;
}

// The paths lie on a 100-unit square.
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

function Slips({ findings, session }: { findings: Findings; session: Session }): ReactElement[] {
  return ['mistake', 'blunder'].map((verdict) => {
    const places = findings.slips
      .filter((slip) => slip.verdict === verdict)
      .map((slip) => across(slip.move - 1, session));
    return (
      <g key={verdict} data-verdict={verdict}>
        <path className="plot-stems" d={places.map((x) => `M${x} 4V100`).join('')} />
        <path className="plot-dots" d={places.map((x) => `M${x} 4h0.001`).join('')} />
      </g>
    );
  });
}

/** The game's course over its moves, with a review's mistakes. Pressing or dragging on it seeks. */
export function Plot({ session, move, findings, onSeek }: PlotProps): ReactElement {
  const t = useText('replay');
  const { scores, tiles, score, tile } = useMemo(() => drawGame(session), [session]);
  const chances = useMemo(
    () => (findings?.exact ? drawChances(findings, session) : undefined),
    [findings, session],
  );

  function seek({ type, buttons, clientX, currentTarget }: PointerEvent): void {
    if (buttons !== 1) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const movesPerPixel = session.length / width;
    const pressed = (clientX - left) * movesPerPixel;
    // A mark is narrower than a finger, so a press near one is meant for it.
    const distance = (position: number): number => Math.abs(position - pressed);
    const [marked] = (findings?.slips ?? [])
      .map((slip) => slip.move - 1)
      .filter((position) => type === 'pointerdown' && distance(position) < 8 * movesPerPixel)
      .sort((one, other) => distance(one) - distance(other));
    onSeek(marked ?? Math.round(pressed));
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
      {findings && <Slips findings={findings} session={session} />}
      <path className="plot-cursor" d={`M${across(move, session)} 0v100`} />
    </svg>
  );
}
