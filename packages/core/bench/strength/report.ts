import type { Outcome } from './game.js';

/** Wilson's 95% interval, which stays honest near 0% and 100%. */
function wilson(hits: number, count: number): [number, number] {
  const z = 1.96;
  const centre = hits + (z * z) / 2;
  const spread = z * Math.sqrt((hits * (count - hits)) / count + (z * z) / 4);
  return [Math.max(0, centre - spread) / (count + z * z), (centre + spread) / (count + z * z)];
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function report(
  name: string,
  outcomes: readonly Outcome[],
  milestones: readonly number[],
): string {
  const count = outcomes.length;
  const total = (key: 'score' | 'turns' | 'wallMs' | 'cpuMs'): number =>
    outcomes.reduce((sum, outcome) => sum + outcome[key], 0);
  const perMove = (key: 'wallMs' | 'cpuMs'): string => (total(key) / total('turns')).toFixed(2);
  return [
    `${name}: ${count} games, mean score ${Math.round(total('score') / count)}, mean turns ${Math.round(total('turns') / count)}`,
    `  ms a move: ${perMove('wallMs')} on the clock, ${perMove('cpuMs')} of CPU`,
    ...milestones.map((tile) => {
      const hits = outcomes.filter(({ bestTile }) => bestTile >= tile).length;
      const interval = wilson(hits, count).map(percent).join(' to ');
      return `  ${String(tile).padStart(5)}: ${percent(hits / count).padStart(6)} (${hits} games; 95% interval ${interval})`;
    }),
  ].join('\n');
}
