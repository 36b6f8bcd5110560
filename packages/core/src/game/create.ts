import { checkClearOfObstacles, measureBoard, type Board } from '../rules/board.js';
import { isRecord, kindOf, refuse } from '../rules/errors.js';
import { isPoints, isRuleName, resolveRules, type Rules } from '../rules/rules.js';
import { resolveSeed, type Seed } from '../rules/seed.js';
import { seedRandom } from './random.js';
import { spawnTile } from './spawn.js';
import type { GameInternal, GameState, Tile } from './state.js';
import { meetsGoal, statusOf } from './status.js';

/** How a game starts. Everything is optional. */
export interface GameOptions {
  /** Laid over {@link chainRules}. */
  readonly rules?: Partial<Rules> | undefined;
  /** Left out, one is picked at random and kept in the state. */
  readonly seed?: Seed | undefined;
  /** Start from exactly this position, with no new tile. Its size beats the rules'. */
  readonly board?: Board | undefined;
  /** The score to start from; 0 by default. */
  readonly score?: number | undefined;
}

function checkOptions(options: GameOptions): void {
  if (!isRecord(options as unknown) || (kindOf(options) && !('tiles' in options))) {
    refuse('invalid-option', 'options', options, 'an object such as { rules, seed }');
  }
  // A state has the fields of options, but without a board its tiles would be lost in silence.
  if ('tiles' in options && !options.board) {
    refuse('invalid-option', 'options', options, 'an object with a board, as from toBoard(state)');
  }
  for (const [name, value] of Object.entries(options)) {
    if (isRuleName(name)) {
      refuse('invalid-option', `options.${name}`, value, `given as rules.${name}`);
    }
  }
}

/**
 * Starts a game: the chain game on 4×4, unless the options say otherwise.
 * @throws {@link GameError} if an option is not allowed.
 */
export function createGame(options: GameOptions = {}): GameState {
  checkOptions(options);
  const { board, score = 0, seed = Math.floor(Math.random() * 2 ** 53) } = options;
  const rules = resolveRules(options.rules, board === undefined ? undefined : measureBoard(board));
  if (board) checkClearOfObstacles(board, rules);
  if (!isPoints(score)) refuse('invalid-score', 'score', score, 'a number from 0 to 2^53 - 1');
  return startGame(rules, seed, board, score || 0);
}

/** Starts a game from rules, a board and a score that are already checked. */
export function startGame(rules: Rules, seed: Seed, board?: Board, score = 0): GameState {
  const resolvedSeed = resolveSeed(seed);
  const random = seedRandom(resolvedSeed);

  const tiles: Tile[] = [];
  if (board) {
    board.forEach((cells, row) =>
      cells.forEach((value, column) => {
        if (value) tiles.push({ id: tiles.length + 1, value, row, column });
      }),
    );
  } else {
    spawnTile(tiles, rules, random, 1);
    spawnTile(tiles, rules, random, 2);
  }

  const internal: GameInternal = {
    random,
    nextId: tiles.length + 1,
    reachedTarget: meetsGoal(tiles, score, rules),
    movesLeft: rules.moveLimit ?? null,
  };
  const status = statusOf(tiles, rules, internal);
  return { rules, seed: resolvedSeed, score, status, tiles, events: null, internal };
}
