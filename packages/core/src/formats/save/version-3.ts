// Version 3 adds the rules of levels. Its steps are those of version 2.
import { movesLeft } from '../../game/queries.js';
import { internalOf, type GameInternal } from '../../game/state.js';
import { statusOf } from '../../game/status.js';
import { isWholeBetween } from '../../rules/errors.js';
import type { Version } from './body.js';
import { version2 } from './version-2.js';

export const version3: Version = {
  ...version2,
  number: 3,
  ruleNames: [...version2.ruleNames, 'obstacles', 'newTiles', 'targetScore', 'moveLimit'],

  writeFold: (game) => [movesLeft(game), version2.writeFold(game)].join(),

  readFold(field, start) {
    const [count, ...rest] = field.split(',');
    const game = version2.readFold(rest.join(), start);
    const left = Number(count);
    const { tiles, rules } = game;
    if (!rules.moveLimit || !isWholeBetween(left, 0, rules.moveLimit)) return game;
    const internal: GameInternal = { ...internalOf(game), movesLeft: left };
    return { ...game, status: statusOf(tiles, rules, internal), internal };
  },
};
