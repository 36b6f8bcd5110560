import {
  chainRules,
  classicRules,
  createGame,
  directions,
  gameReducer,
  type GameAction,
} from '../src/index.js';
import { race } from './race.js';

const moves = directions.map((direction): GameAction => ({
  type: 'move',
  direction,
}));

for (const rules of [chainRules, classicRules]) {
  let state = createGame({ rules, seed: 1 });
  race(
    `gameReducer, ${rules.merge}`,
    (turns) => {
      for (let played = 0; played < turns;) {
        const next = gameReducer(state, moves[(Math.random() * 4) | 0]!);
        if (next !== state) played++;
        state = next.status === 'playing' ? next : gameReducer(next, { type: 'restart' });
      }
    },
    200_000,
  );
}
