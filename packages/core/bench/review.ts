import {
  createSession,
  directions,
  sessionReducer,
  type Direction,
  type GameState,
  type Rules,
  type Session,
} from '../src/index.js';
import {
  reviewGame,
  serveSolver,
  suggestMove,
  type ReviewResponse,
  type SolverResponse,
} from '../src/solver/index.js';
import { cpuMs, cpuTime } from './race.js';

function play(
  rules: Partial<Rules>,
  moves: number,
  choose: (state: GameState) => Direction | null,
): Session {
  let session = createSession({ rules: { ...rules, target: null }, seed: 1 });
  while (session.length < moves) {
    const direction = session.game.status === 'playing' && choose(session.game);
    session = sessionReducer(
      session,
      direction ? { type: 'move', direction } : { type: 'restart' },
    );
  }
  return session;
}

for (const merge of ['chain', 'classic'] as const) {
  const session = play({ merge }, 1000, (state) => suggestMove(state, { depth: 2 }));
  const ms = cpuMs(() => void [...reviewGame(session)]);
  console.log(`review of 1,000 moves on 4×4, ${merge}: ${(ms / 1000).toFixed(2)} s`);
}

// As a worker does it. A turn of the event loop is the longest that a hint could be kept waiting.
const long = play({ rows: 8, columns: 8 }, 100_000, () => directions[(Math.random() * 4) | 0]!);
const start = cpuTime();
const reports: { ms: number; moves: number }[] = [];
let isDone = false;
serveSolver({
  addEventListener: (_, listener) => listener({ data: { id: 1, session: long } }),
  postMessage(response: SolverResponse | ReviewResponse) {
    if (!('moves' in response)) throw new Error('The review failed.');
    reports.push({ ms: cpuTime() - start, moves: response.moves.length });
    isDone = response.progress === 1;
  },
});
let longestTurnMs = 0;
while (!isDone) {
  const before = cpuTime();
  await new Promise((resolve) => setTimeout(resolve));
  longestTurnMs = Math.max(longestTurnMs, cpuTime() - before);
}
const moves = reports.reduce((sum, report) => sum + report.moves, 0);
console.log(
  `review of ${moves} moves on 8×8: ${(reports.at(-1)!.ms / 1000).toFixed(1)} s in ${reports.length} reports, ` +
    `the first after ${reports[0]!.ms.toFixed(0)} ms; the longest turn took ${longestTurnMs.toFixed(0)} ms`,
);
