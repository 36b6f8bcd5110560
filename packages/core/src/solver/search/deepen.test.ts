import { expect, test } from 'vitest';
import { Budget } from './budget.js';
import { Clock } from './clock.js';
import { deepen } from './deepen.js';
import { usualPacing } from './pacing.js';

/** An imaginary machine whose clock shows whole ticks. Its searches triple with each depth. */
function imagineMachine(tickMs: number, msPerWork: number) {
  let time = 0;
  const clock = new Clock(() => Math.floor(time / tickMs) * tickMs);
  function think(timeMs: number, risks = [0.1, 0.101], workAt = (depth: number) => 3 ** depth) {
    const start = time;
    const depths = risks.map(() => 0);
    const budget = new Budget(timeMs, clock);
    const search = (direction: number, depth: number) => {
      for (let left = workAt(depth); left > 0; left -= 100) {
        time += Math.min(left, 100) * msPerWork;
        if (budget.spend(Math.min(left, 100))) return 0;
      }
      depths[direction] = depth;
      return risks[direction]!;
    };
    const candidates = deepen([...risks.keys()], search, budget, timeMs, usualPacing);
    return { ms: time - start, depths, candidates };
  }
  for (let move = 0; move < 4000; move++) think(2);
  return think;
}

test.each([0.001, 1, 16, 100])('a clock that ticks every %d ms still keeps time', (tickMs) => {
  for (const msPerWork of [1e-4, 1e-3]) {
    const think = imagineMachine(tickMs, msPerWork);
    const times = Array.from({ length: 500 }, () => think(1).ms);
    const mean = times.reduce((sum, ms) => sum + ms) / times.length;
    expect(mean).toBeGreaterThan(0.5);
    expect(mean).toBeLessThan(2);
    expect(Math.max(...times)).toBeLessThan(5);
  }
});

test('a close choice in danger gets more time than a safe one, and a clear one less', () => {
  const think = imagineMachine(0.001, 1e-4);
  const usual = think(1, [0.05, 0.0501]).ms;
  expect(think(1, [0.5, 0.501]).ms).toBeGreaterThan(usual);
  expect(think(1, [0.05, 0.2]).ms).toBeLessThan(usual);
});

test('a hopeless move is dropped after two moves, and still reported', () => {
  const { depths, candidates } = imagineMachine(0.001, 1e-4)(1, [0.3, 0.1, 0.1]);
  expect(depths[0]).toBe(2);
  expect(depths[1]).toBeGreaterThan(4);
  expect(candidates.at(-1)).toEqual({ direction: 0, risk: 0.3 });
});

test('a depth that explodes is cut off, and the one before it stands', () => {
  const think = imagineMachine(0.001, 1e-4);
  const { ms, candidates } = think(1, [0.1, 0.101], (depth) => (depth < 4 ? 3 ** depth : 1e7));
  expect(ms).toBeLessThan(5.5);
  expect(candidates.map(({ risk }) => risk)).toEqual([0.1, 0.101]);
});
