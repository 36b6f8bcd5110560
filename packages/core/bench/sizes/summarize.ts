/** The mean, and half the width of its 95% interval. */
export function summarize(samples: readonly number[]): string {
  const count = samples.length;
  const mean = samples.reduce((sum, sample) => sum + sample) / count;
  const variance = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0) / (count - 1);
  return `${mean.toFixed(1)} ± ${(1.96 * Math.sqrt(variance / count)).toFixed(1)}`;
}
