// How far the solver gets on 4×4. With the defaults, this takes about 40 minutes on one core.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import type { Assignment, Outcome } from './game.js';
import { report } from './report.js';
import { isStart, starts } from './starts.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '100' },
    merge: { type: 'string' },
    start: { type: 'string', default: 'new' },
    'time-ms': { type: 'string', default: '1' },
    depth: { type: 'string' },
    processes: { type: 'string', default: String(availableParallelism()) },
    // Tuning draws from other seeds than these.
    seeds: { type: 'string', default: 'strength' },
    log: { type: 'string' },
  },
});

const merges = (['chain', 'classic'] as const).filter((merge) => (values.merge ?? merge) === merge);
const { start } = values;
const games = Number(values.games);
const processes = Number(values.processes);
if (merges.length === 0) throw new Error('--merge must be chain or classic.');
if (!isStart(start)) throw new Error(`--start must be one of ${Object.keys(starts).join(', ')}.`);
if (![games, processes].every((count) => Number.isInteger(count) && count > 0)) {
  throw new Error('--games and --processes must be whole numbers from 1.');
}
const options = values.depth
  ? { depth: Number(values.depth) }
  : { timeMs: Number(values['time-ms']) };

/** A line of the log: a game, as the JSON of its assignment, and how it went. */
type Entry = [game: string, outcome: Outcome];

function readLog(file: string | undefined): Entry[] {
  if (!file || !existsSync(file)) return [];
  const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
  return lines.map((line): Entry => JSON.parse(line));
}

const assignments = Array.from({ length: games }, (_, game) =>
  merges.map((merge): Assignment => ({ merge, start, seed: `${values.seeds} ${game}`, options })),
).flat();
const logged = new Map(readLog(values.log));
const waiting = assignments.filter((assignment) => !logged.has(JSON.stringify(assignment)));
const outcomes = assignments.flatMap((assignment) => logged.get(JSON.stringify(assignment)) ?? []);

async function keepPlaying(): Promise<void> {
  const player = fork(new URL('player.ts', import.meta.url));
  player.on('exit', (code) => {
    if (code !== 0) throw new Error('A player failed.');
  });
  for (let assignment; (assignment = waiting.shift());) {
    player.send(assignment);
    const [outcome]: Outcome[] = await once(player, 'message');
    outcomes.push(outcome!);
    const entry: Entry = [JSON.stringify(assignment), outcome!];
    if (values.log) appendFileSync(values.log, `${JSON.stringify(entry)}\n`);
    const { merge, bestTile, turns, wallMs, cpuMs } = outcome!;
    console.error(
      `${outcomes.length}/${assignments.length} ${merge}, "${assignment.seed}": ${bestTile} in ${turns} turns, ${Math.round(wallMs)} ms (${Math.round(cpuMs)} of CPU)`,
    );
  }
  player.disconnect();
}

await Promise.all(Array.from({ length: processes }, keepPlaying));
for (const merge of merges) {
  const played = outcomes.filter((outcome) => outcome.merge === merge);
  console.log(
    report(`${merge}, ${start}, ${JSON.stringify(options)}`, played, starts[start].milestones),
  );
}
