import { isBetween, isRecord, isWholeBetween, refuse } from './errors.js';

/** What kind of game is played. */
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

export function isSide(value: unknown): value is number {
  return isWholeBetween(value, 2, 8);
}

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
};

function isRuleName(name: string): name is keyof Rules {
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

/** Checks `given` and lays it over the chain rules. */
export function resolveRules(given: Partial<Rules> = {}): Rules {
  if (!isRecord(given)) refuse('invalid-rules', 'rules', given, 'an object');
  const rules: Record<keyof Rules, unknown> = { ...defaults };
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
  return rules as Rules;
}
