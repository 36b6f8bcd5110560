import {
  createSession,
  deserialize,
  serialize,
  sessionReducer,
  toBoard,
  type Session,
} from '../src/index.js';
import { directions } from '../src/rules/direction.js';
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

const ratios = Array.from({ length: 15 }, () => {
  const [early, late] = [short, long].map((session) =>
    cpuMs(() => {
      for (let round = 0; round < 20; round++) play(session, 512);
    }),
  );
  return late! / early!;
});
console.log(`8×8 session: move 100,000 costs ${median(ratios).toFixed(2)}× move 100`);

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
