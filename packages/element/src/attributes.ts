import { chainRules, classicRules, createGame, type GameOptions, type Rules } from '@2048/core';
import * as formats from './formats.js';
import { attributeOf } from './names.js';
import type { Game2048Properties } from './types.js';

type PropertyName = keyof Game2048Properties;

/** What the attributes ask for. */
export interface Settings extends Omit<Game2048Properties, keyof Rules>, Omit<Rules, 'target'> {
  readonly target: Game2048Properties['target'];
  /** The rules among them, as the core takes them. */
  readonly rules: Rules;
}

type Attributes = Pick<Element, 'getAttribute'>;

/** Each entry makes an attribute and its property. */
const table: { [Name in PropertyName]: formats.Format<Game2048Properties[Name]> } = {
  merge: formats.choice('chain', 'classic'),
  rows: formats.number,
  columns: formats.number,
  target: formats.numberOr('none'),
  mergeScore: formats.numberOr('tile-value'),
  fourChance: formats.number,
  board: formats.board,
  obstacles: formats.cells,
  newTiles: formats.weights,
  targetScore: formats.number,
  moveLimit: formats.number,
  seed: formats.anyText,
  storageKey: formats.anyText,
  theme: formats.choice('inherit', 'system', 'light', 'dark'),
  keyboard: formats.choice('none', 'focus', 'page'),
  swipe: formats.choice('none', 'board', 'root'),
  animation: formats.duration,
  fit: formats.choice('none', 'contain'),
  disabled: formats.flag,
  noUndo: formats.flag,
};

export const propertyNames = Object.keys(table).filter(
  (name): name is PropertyName => name in table,
);

function read<Name extends PropertyName>(
  element: Attributes,
  name: Name,
): Game2048Properties[Name] | undefined {
  const text = element.getAttribute(attributeOf(name));
  if (text === null) return undefined;
  try {
    return table[name].read(text);
  } catch {
    const value = JSON.stringify(text.slice(0, 40));
    throw new Error(`${attributeOf(name)} must be ${table[name].allowed}, but it is ${value}.`);
  }
}

/** Has the core check a start, and puts its refusal in the words of the attributes. */
function resolveRules(start: GameOptions): Rules {
  try {
    return createGame(start).rules;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const message = error.message
      .replace(/rules\.(\w+)/, (_, name: string) => attributeOf(name))
      .replace('must be null', 'must be "none"');
    throw new Error(message, { cause: error });
  }
}

/** @throws An `Error` that names a wrong attribute, its value and what is allowed. */
export function readSettings(element: Attributes): Settings {
  const board = read(element, 'board');
  const seed = read(element, 'seed');
  const preset = read(element, 'merge') === 'classic' ? classicRules : chainRules;
  const target = read(element, 'target');
  const rules = resolveRules({
    board,
    seed,
    rules: {
      merge: preset.merge,
      rows: read(element, 'rows'),
      columns: read(element, 'columns'),
      target: target === 'none' ? null : target,
      mergeScore: read(element, 'mergeScore') ?? preset.mergeScore,
      fourChance: read(element, 'fourChance'),
      obstacles: read(element, 'obstacles'),
      newTiles: read(element, 'newTiles'),
      targetScore: read(element, 'targetScore'),
      moveLimit: read(element, 'moveLimit'),
    },
  });
  return {
    ...rules,
    rules,
    board,
    seed,
    target: rules.target ?? 'none',
    storageKey: read(element, 'storageKey'),
    theme: read(element, 'theme') ?? 'inherit',
    keyboard: read(element, 'keyboard') ?? 'focus',
    swipe: read(element, 'swipe') ?? 'board',
    animation: read(element, 'animation') ?? 150,
    fit: read(element, 'fit') ?? 'none',
    disabled: read(element, 'disabled') ?? false,
    noUndo: read(element, 'noUndo') ?? false,
  };
}

/** Gives an attribute the value of its property. Frameworks set properties to text as well. */
export function writeAttribute(element: Element, name: PropertyName, value: unknown): void {
  const attribute = attributeOf(name);
  const isFlag = table[name] === formats.flag;
  if (isFlag && typeof value !== 'string') element.toggleAttribute(attribute, !!value);
  else if (value === undefined || value === null) element.removeAttribute(attribute);
  else
    element.setAttribute(attribute, typeof value === 'object' ? JSON.stringify(value) : `${value}`);
}
