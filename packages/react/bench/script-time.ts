import type { Browser, Page } from '@playwright/test';
import { keyAt, tryMove, type Contender } from './contenders.js';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  /** The thread's own CPU time, which other programs do not disturb. */
  tdur?: number;
}

export interface MoveCost {
  scriptMs: number;
  /** Script, style, layout and paint. */
  workMs: number;
}

// React renders in a microtask, which Chromium's own ScriptDuration would leave out.
const script = ['FunctionCall', 'RunMicrotasks'];
const rendering = ['UpdateLayoutTree', 'Layout', 'PrePaint', 'Paint', 'Layerize', 'Commit'];

/** The CPU time of the events with these names, counting nothing twice where they nest. */
function totalMs(events: readonly TraceEvent[], names: readonly string[]): number {
  let total = 0;
  let end = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    if (ts < end || !names.includes(name)) continue;
    end = ts + dur;
    total += tdur;
  }
  return total / 1000;
}

/** Plays moves with time for each to settle, and gives the main thread's mean cost for one. */
export async function measureMoves(
  browser: Browser,
  page: Page,
  contender: Contender,
): Promise<MoveCost> {
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  let moves = 0;
  for (let turn = 0; turn < 24; turn++) {
    if (await tryMove(page, contender, keyAt(turn))) moves++;
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(
    String(await browser.stopTracing()),
  );
  const thread = traceEvents.find(({ name }) => name === 'EventDispatch');
  const events = traceEvents
    .filter(({ pid, tid }) => pid === thread?.pid && tid === thread.tid)
    .sort((a, b) => a.ts - b.ts);
  return {
    scriptMs: totalMs(events, script) / moves,
    workMs: totalMs(events, [...script, ...rendering]) / moves,
  };
}
