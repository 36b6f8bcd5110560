import { directions } from '@2048/core';
import { arrowKeysOnly, bindKeys, type Bindings, type KeyAction, type Keys } from './keys.js';
import type { Wording } from '../messages/wording.js';

/** What the key with each code types on the player's keyboard. */
export type Layout = Pick<ReadonlyMap<string, string>, 'get'>;

const arrowSigns: Partial<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

const undoActions: readonly KeyAction[] = ['undo', 'redo'];

// These are no placeholders, so that a host can show the two messages as they are.
export const moveLetters = /WASD|HJKL/g;
export const undoLetters = /(?<!\p{Script=Latin})[UR](?!\p{Script=Latin})/gu;

/** What is printed on a key. Without a layout, that is what a US keyboard has in its place. */
function labelOf(code: string, layout: Layout | undefined): string {
  if (code.startsWith('Key')) return (layout?.get(code) ?? code.slice('Key'.length)).toUpperCase();
  if (code.startsWith('Digit')) return code.slice('Digit'.length);
  return arrowSigns[code] ?? layout?.get(code)?.toUpperCase() ?? code;
}

function codesOf(bindings: Bindings, action: KeyAction): string[] {
  return [...bindings.keys()].filter((code) => bindings.get(code) === action);
}

/** Tells the keys that are bound, by the letters on the player's own keyboard where that is known. */
export function describeKeys(
  bindings: Bindings,
  layout: Layout | undefined,
  { say, list }: Wording,
): string {
  const spell = (letters: string): string =>
    Array.from(letters, (letter) => labelOf(`Key${letter}`, layout)).join('');

  function areAsIn(keys: Keys, actions: readonly KeyAction[]): boolean {
    const model = bindKeys(keys, true);
    return actions.every(
      (action) => codesOf(bindings, action).join() === codesOf(model, action).join(),
    );
  }

  /** Such as "Up: I. Down: K or ↓." */
  function tellEach(actions: readonly KeyAction[]): string[] {
    return actions.flatMap((action) => {
      const labels = codesOf(bindings, action).map((code) => labelOf(code, layout));
      return labels.length > 0 ? [`${say(action)}: ${list(labels, 'disjunction')}.`] : [];
    });
  }

  function tellMoves(): string[] {
    if (areAsIn(arrowKeysOnly, directions)) return [say('arrowKeys')];
    if (!areAsIn({}, directions)) return tellEach(directions);
    return [say('moveKeys').replace(moveLetters, spell)];
  }

  function tellUndo(): string[] {
    if (!areAsIn({}, undoActions)) return tellEach(undoActions);
    return [say('undoKeys').replace(undoLetters, spell)];
  }

  const help = [...tellMoves(), ...tellUndo()].join(' ');
  const hasLetters = [...bindings.keys()].some((code) => code.startsWith('Key'));
  const knowsLayout = layout?.get('KeyA') !== undefined;
  // A host's own `moveKeys` may spell out the letters of its players' keyboards.
  const hostSpells = areAsIn({}, directions) && !help.includes('WASD');
  return hasLetters && !knowsLayout && !hostSpells ? `${help} ${say('keyPlaces')}` : help;
}
