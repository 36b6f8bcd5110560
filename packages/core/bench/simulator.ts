import { chainRules, classicRules, createGame } from '../src/index.js';
import { directions } from '../src/rules/direction.js';
import { createSimulator } from '../src/solver/index.js';
import { race } from './race.js';

for (const rules of [chainRules, classicRules]) {
  const simulator = createSimulator(createGame({ rules, seed: 0 }));
  let games = 0;
  race(
    `simulator, ${rules.merge}`,
    (turns) => {
      for (let played = 0; played < turns;) {
        if (!simulator.move(directions[(Math.random() * 4) | 0]!)) continue;
        played++;
        if (simulator.isLost()) simulator.reset(++games);
      }
    },
    3_000_000,
  );
}
