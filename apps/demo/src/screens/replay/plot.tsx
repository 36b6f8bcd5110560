import type { Session } from '@2048/core';
import { useMemo, type PointerEvent, type ReactElement } from 'react';
import { grouped } from '../../locales/index.js';
import { useText } from '../../ui/language.js';
import { sampleGame } from './samples.js';

interface PlotProps {
  session: Session;
  move: number;
  onSeek: (move: number) => void;
}

/** Paths on a 100-unit square. The tile's scale counts doublings, so each step is equally high. */
function draw(session: Session): { scores: string; tiles: string; score: number; tile: number } {
  const samples = sampleGame(session);
  const { score = 0, tile = 0 } = samples.at(-1) ?? {};
  const x = (move: number): number => (100 * move) / (session.length || 1);
  const y = (value: number, most: number): number => 100 - (94 * value) / (most || 1);
  const doublings = (value: number): number => Math.log2(value || 1);
  const scores = samples.map((at) => `${x(at.move)} ${y(at.score, score)}`).join('L');
  const tiles = samples
    .map((at) => `${x(at.move)}V${y(doublings(at.tile), doublings(tile))}`)
    .join('H');
  return { scores: `M${scores}`, tiles: `M0 100H${tiles}`, score, tile };
}

/** The score and the largest tile over the moves. Pressing or dragging on it seeks. */
export function Plot({ session, move, onSeek }: PlotProps): ReactElement {
  const t = useText('replay');
  const { scores, tiles, score, tile } = useMemo(() => draw(session), [session]);

  function seek({ buttons, clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1) onSeek(Math.round(((clientX - left) / width) * session.length));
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
      <path className="plot-tile" d={tiles} />
      <path className="plot-score" d={scores} />
      <path className="plot-cursor" d={`M${(100 * move) / (session.length || 1)} 0v100`} />
    </svg>
  );
}
