import type { Cell } from '../../rules/cell.js';
import { resolveRules, type Rules } from '../../rules/rules.js';

interface RuleField<Value> {
  /** The one value that is written as an empty field. */
  readonly whenEmpty?: Value;
  /** `String` by default. */
  readonly write?: (value: NonNullable<Value>) => string;
  readonly read: (field: string) => unknown;
}

/** Each is its row and its column, as two decimal digits. */
const obstacles: RuleField<readonly Cell[] | undefined> = {
  write: (cells) => cells.map(({ row, column }) => `${row}${column}`).join(''),
  read: (field) =>
    field.match(/../g)?.map(([row, column]) => ({ row: Number(row), column: Number(column) })),
};

/** `{ 2: 9, 4: 1 }` is `2x9t4x1`. Letters need no escape. */
const newTiles: RuleField<Rules['newTiles']> = {
  write: (weights) =>
    Object.entries(weights)
      .map((entry) => entry.join('x'))
      .join('t'),
  read: (field) =>
    Object.fromEntries(field.split('t').map((entry) => entry.split('x').map(Number))),
};

/** A new rule does not compile until it is here. It also needs a new version of the format. */
const ruleFields: { readonly [Name in keyof Required<Rules>]: RuleField<Rules[Name]> } = {
  rows: { read: Number },
  columns: { read: Number },
  merge: { read: String },
  mergeScore: { read: Number, whenEmpty: 'tile-value' },
  target: { read: Number, whenEmpty: null },
  fourChance: { read: Number },
  obstacles,
  newTiles,
  targetScore: { read: Number },
  moveLimit: { read: Number },
};

export function writeRule<Name extends keyof Rules>(rules: Rules, name: Name): string {
  const { write = String, whenEmpty }: RuleField<Rules[Name]> = ruleFields[name];
  const value = rules[name];
  return value === whenEmpty ? '' : write(value!);
}

/** Takes a field for each rule. It throws if a rule is not allowed. */
export function readRules(names: readonly (keyof Rules)[], nextField: () => string): Rules {
  const entries = names.map((name) => {
    const { read, whenEmpty } = ruleFields[name];
    const field = nextField();
    return [name, field ? read(field) : whenEmpty];
  });
  return resolveRules(Object.fromEntries(entries));
}
