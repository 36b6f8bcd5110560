import { resolveRules, ruleNames, type Rules } from '../../rules/rules.js';

interface RuleField<Value> {
  /** The one value that is written as an empty field. */
  readonly whenEmpty?: Value;
  readonly read: (field: string) => unknown;
}

/** A new rule does not compile until it is here. It also needs a new version of the format. */
const ruleFields: { readonly [Name in keyof Required<Rules>]: RuleField<Rules[Name]> } = {
  rows: { read: Number },
  columns: { read: Number },
  merge: { read: String },
  mergeScore: { read: Number, whenEmpty: 'tile-value' },
  target: { read: Number, whenEmpty: null },
  fourChance: { read: Number },
};

export function writeRules(rules: Rules): string[] {
  return ruleNames.map((name) =>
    rules[name] === ruleFields[name].whenEmpty ? '' : String(rules[name]),
  );
}

/** Takes a field for each rule. It throws if a rule is not allowed. */
export function readRules(nextField: () => string): Rules {
  const entries = ruleNames.map((name) => {
    const { read, whenEmpty } = ruleFields[name];
    const field = nextField();
    return [name, field ? read(field) : whenEmpty];
  });
  return resolveRules(Object.fromEntries(entries));
}
