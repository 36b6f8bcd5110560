import { chainRules, classicRules, createGame, type Rules } from '@2048/core';
import type { GameViewProps, OwnedGameOptions } from '@2048/react';

/** What the attributes ask for. */
export interface Settings {
  readonly options: Pick<OwnedGameOptions, 'rules' | 'seed' | 'storageKey'>;
  readonly view: Pick<GameViewProps, 'theme' | 'keyboard' | 'fit' | 'disabled' | 'undo'>;
}

type Attributes = Pick<Element, 'getAttribute' | 'hasAttribute'>;

interface RuleAttribute {
  readonly rule: keyof Rules;
  /** For the message. The core is the judge. */
  readonly allowed: string;
}

const ruleAttributes: Record<string, RuleAttribute> = {
  rows: { rule: 'rows', allowed: 'a whole number from 2 to 8' },
  columns: { rule: 'columns', allowed: 'a whole number from 2 to 8' },
  target: { rule: 'target', allowed: '"none" or a whole number from 2 to 2^53 - 1' },
  'merge-score': { rule: 'mergeScore', allowed: '"tile-value" or a number from 0 to 2^53 - 1' },
  'four-chance': { rule: 'fourChance', allowed: 'a number from 0 to 1' },
};

export const attributeNames = [
  ...Object.keys(ruleAttributes),
  'merge',
  'seed',
  'storage-key',
  'theme',
  'lang',
  'keyboard',
  'fit',
  'disabled',
  'no-undo',
];

function refuse(element: Attributes, name: string, allowed: string): never {
  const value = JSON.stringify(element.getAttribute(name)?.slice(0, 40));
  throw new Error(`${name} must be ${allowed}, but it is ${value}.`);
}

/** As in HTML's own attributes, case is ignored. An empty value counts as none. */
function readWord(element: Attributes, name: string): string | undefined {
  return element.getAttribute(name)?.trim().toLowerCase() || undefined;
}

function readChoice<const Choice extends string>(
  element: Attributes,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const word = readWord(element, name);
  if (!word) return undefined;
  const allowed = choices.map((choice) => `"${choice}"`).join(' or ');
  return choices.find((choice) => choice === word) ?? refuse(element, name, allowed);
}

function ruleValueOf(word: string): number | string | null {
  if (word === 'none') return null;
  return word === 'tile-value' ? word : Number(word);
}

function readRules(element: Attributes): Rules {
  const merge = readChoice(element, 'merge', ['chain', 'classic']);
  let rules = merge === 'classic' ? classicRules : chainRules;
  for (const [name, { rule, allowed }] of Object.entries(ruleAttributes)) {
    const word = readWord(element, name);
    if (!word) continue;
    try {
      ({ rules } = createGame({ seed: 0, rules: { ...rules, [rule]: ruleValueOf(word) } }));
    } catch {
      refuse(element, name, allowed);
    }
  }
  return rules;
}

/** @throws An `Error` that names a wrong attribute, its value and what is allowed. */
export function readSettings(element: Attributes): Settings {
  const rules = readRules(element);
  const seed = element.getAttribute('seed') || undefined;
  // The core's own message for a wrong seed has the attribute's name.
  createGame({ seed });
  const keyboard = readChoice(element, 'keyboard', ['focus', 'page', 'none']);
  return {
    options: { rules, seed, storageKey: element.getAttribute('storage-key') || undefined },
    view: {
      theme: readChoice(element, 'theme', ['inherit', 'system', 'light', 'dark']),
      keyboard: keyboard === 'none' ? false : keyboard,
      fit: readChoice(element, 'fit', ['contain']),
      disabled: element.hasAttribute('disabled'),
      undo: !element.hasAttribute('no-undo'),
    },
  };
}
