import {
  createSession,
  deserialize,
  directions,
  serialize,
  sessionReducer,
  stepsOf,
  toBoard,
  type Session,
} from '../src/index.js';
import { cpuMs, median } from './race.js';

function play(from: Session, moves: number): Session {
  let session = from;
  while (session.cursor < from.cursor + moves) {
    const direction = directions[(Math.random() * 4) | 0]!;
    session = sessionReducer(session, { type: 'move', direction });
  }
  return session;
}

const long = play(
  createSession({ rules: { rows: 8, columns: 8, target: null }, seed: 1 }),
  100_000,
);
// The short game starts from the long one's board, so that only the history differs.
const board = toBoard(long.game);
const short = play(createSession({ rules: long.game.rules, board, seed: 1 }), 100);

/** Changes the first cell's value to and fro, so that every edit is a step. */
function edit(from: Session, edits: number): Session {
  let session = from;
  for (let count = 0; count < edits; count++) {
    const cells = [{ row: 0, column: 0, value: count % 2 ? 2 : 4 }];
    session = sessionReducer(session, { type: 'edit', cells });
  }
  return session;
}

function compareCost(name: string, advance: (from: Session, steps: number) => Session): void {
  const cost = (session: Session): number =>
    cpuMs(() => {
      for (let round = 0; round < 20; round++) advance(session, 512);
    });
  const ratio = median(Array.from({ length: 15 }, () => cost(long) / cost(short)));
  console.log(`8×8 session: ${name} at step 100,000 costs ${ratio.toFixed(2)}× one at step 100`);
}

compareCost('a move', play);
compareCost('an edit', edit);

function report(name: string, repeats: number, work: () => void): void {
  const total = cpuMs(() => {
    for (let round = 0; round < repeats; round++) work();
  });
  console.log(`  ${name}: ${(total / repeats).toFixed(2)} ms`);
}

const text = serialize(long);
// One short of a checkpoint is the longest replay that an undo or a seek can need.
report('slowest undo or seek', 200, () => sessionReducer(long, { type: 'seek', move: 99_839 }));
report(`serialize (${text.length} characters)`, 20, () => serialize(long));
report('deserialize', 3, () => deserialize(text));
report('stepsOf, to the end', 3, () => {
  for (const step of stepsOf(long)) void step;
});
