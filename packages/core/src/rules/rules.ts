import { isSide, type Cell, type Size } from './cell.js';
import { isBetween, isRecord, isWholeBetween, refuse } from './errors.js';
import { resolveNewTiles } from './new-tiles.js';
import { resolveObstacles } from './obstacles.js';

/** What kind of game is played. In a state, an optional rule that is not in use is absent. */
export interface Rules {
  /** 2 to 8. */
  readonly rows: number;
  /** 2 to 8. */
  readonly columns: number;
  /** Whether a merged tile can merge again in the same move (`'chain'`) or not (`'classic'`). */
  readonly merge: 'chain' | 'classic';
  /** The points for one merge: a fixed number, or the value of the tile that it makes. */
  readonly mergeScore: number | 'tile-value';
  /** A tile of at least this value wins. With `null`, play goes on without a win. */
  readonly target: number | null;
  /** The chance, from 0 to 1, that a new tile is a 4 and not a 2. */
  readonly fourChance: number;
  /** Cells that no tile enters, crosses or appears in. At least three must stay free, all joined. */
  readonly obstacles?: readonly Cell[];
  /** The weight of each new tile's value, as in `{ 2: 8, 4: 1, 8: 1 }`. It replaces `fourChance`. */
  readonly newTiles?: Readonly<Record<number, number>>;
  /** A score at least this high wins. So does the `target` tile, unless that is `null`. */
  readonly targetScore?: number;
  /** The game is lost after this many moves. If the last one wins, the win shows first. */
  readonly moveLimit?: number;
}

/** The default game: merges chain within a move (2 2 4 8 becomes 16), and each scores 4. */
export const chainRules: Rules = /* @__PURE__ */ Object.freeze({
  rows: 4,
  columns: 4,
  merge: 'chain',
  mergeScore: 4,
  target: 2048,
  fourChance: 0.1,
});

/** The well-known game: a tile merges once in a move, and scores the value that it makes. */
export const classicRules: Rules = /* @__PURE__ */ Object.freeze({
  rows: 4,
  columns: 4,
  merge: 'classic',
  mergeScore: 'tile-value',
  target: 2048,
  fourChance: 0.1,
});

export function isPoints(value: unknown): value is number {
  return isBetween(value, 0, Number.MAX_SAFE_INTEGER);
}

interface RuleCheck {
  readonly isAllowed: (value: unknown) => boolean;
  readonly allowed: string;
}

/** The one list of the rules. Saves and storage keys have them in this order. */
const checks: Record<keyof Rules, RuleCheck> = {
  rows: { isAllowed: isSide, allowed: 'a whole number from 2 to 8' },
  columns: { isAllowed: isSide, allowed: 'a whole number from 2 to 8' },
  merge: {
    isAllowed: (value) => value === 'chain' || value === 'classic',
    allowed: '"chain" or "classic"',
  },
  mergeScore: {
    isAllowed: (value) => value === 'tile-value' || isPoints(value),
    allowed: '"tile-value" or a number from 0 to 2^53 - 1',
  },
  target: {
    isAllowed: (value) => value === null || isWholeBetween(value, 2, Number.MAX_SAFE_INTEGER),
    allowed: 'null or a whole number from 2 to 2^53 - 1',
  },
  fourChance: { isAllowed: (value) => isBetween(value, 0, 1), allowed: 'a number from 0 to 1' },
  obstacles: { isAllowed: Array.isArray, allowed: 'an array of { row, column }' },
  newTiles: {
    isAllowed: (value) => isRecord(value) && Object.keys(value).length > 0,
    allowed: 'an object with the weight of at least one tile, such as { 2: 9, 4: 1 }',
  },
  targetScore: {
    isAllowed: (value) => isPoints(value) && value > 0,
    allowed: 'a number above 0, up to 2^53 - 1',
  },
  moveLimit: {
    isAllowed: (value) => isWholeBetween(value, 1, Number.MAX_SAFE_INTEGER),
    allowed: 'a whole number from 1 to 2^53 - 1',
  },
};

export function isRuleName(name: string): name is keyof Rules {
  return Object.hasOwn(checks, name);
}

export const ruleNames: readonly (keyof Rules)[] =
  /* @__PURE__ */ Object.keys(checks).filter(isRuleName);

/** What a fast path can handle of each rule. A new rule does not compile until each one says. */
export type RuleTests = {
  readonly [Name in keyof Required<Rules>]: (value: Rules[Name]) => boolean;
};

export function passesAll(rules: Rules, tests: RuleTests): boolean {
  const passes = <Name extends keyof Rules>(name: Name): boolean => tests[name](rules[name]);
  return ruleNames.every(passes);
}

// `slide` resolves its rules on every call, and a frozen object is slow to spread.
const defaults: Rules = { ...chainRules };

/** Whether any of the optional rules is in use. */
export function isLevel({ obstacles, newTiles, targetScore, moveLimit }: Rules): boolean {
  return !!(obstacles || newTiles || targetScore || moveLimit);
}

/** Gives a level its one spelling, so that equal levels have equal rules, saves and storage keys. */
function resolveLevel({ obstacles, newTiles, targetScore, moveLimit, ...plain }: Rules): Rules {
  return {
    ...plain,
    ...(obstacles?.length && { obstacles: resolveObstacles(obstacles, plain) }),
    ...(newTiles && { fourChance: defaults.fourChance, newTiles: resolveNewTiles(newTiles) }),
    ...(targetScore && { targetScore }),
    ...(moveLimit && { moveLimit }),
  };
}

/** Checks `given` and lays it over the chain rules. The `size` of a board beats theirs. */
export function resolveRules(given: Partial<Rules> = {}, size?: Size): Rules {
  if (!isRecord(given)) refuse('invalid-rules', 'rules', given, 'an object');
  const rules: Partial<Record<keyof Rules, unknown>> = { ...defaults };
  for (const name of Object.keys(given)) {
    if (!isRuleName(name)) {
      refuse('invalid-rules', "A rule's name", name, `one of ${ruleNames.join(', ')}`);
    }
    const value = given[name];
    if (value === undefined || value === defaults[name]) continue;
    const { isAllowed, allowed } = checks[name];
    if (!isAllowed(value)) refuse('invalid-rules', `rules.${name}`, value, allowed);
    // `=== 0` also catches -0, which would not survive JSON.
    rules[name] = value === 0 ? 0 : value;
  }
  const checked = Object.assign(rules, size) as Rules;
  return isLevel(checked) ? resolveLevel(checked) : checked;
}
