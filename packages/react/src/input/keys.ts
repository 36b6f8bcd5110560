import { directions, type Direction } from '@2048/core';

/** What a key can do. */
export type KeyAction = Direction | 'undo' | 'redo';

/**
 * For each action that you name, the keys that replace its own; `[]` drops them. A key is a
 * `KeyboardEvent.code`, which names a place on the keyboard, whatever the layout.
 */
export type Keys = { readonly [Action in KeyAction]?: readonly string[] | undefined };

const defaultKeys: Record<KeyAction, readonly string[]> = {
  up: ['ArrowUp', 'KeyW', 'KeyK'],
  down: ['ArrowDown', 'KeyS', 'KeyJ'],
  left: ['ArrowLeft', 'KeyA', 'KeyH'],
  right: ['ArrowRight', 'KeyD', 'KeyL'],
  undo: ['KeyU', 'KeyZ'],
  redo: ['KeyR', 'KeyY'],
};

/** For the `keys` prop: the arrows move, and no letter does anything. */
export const arrowKeysOnly: Keys = {
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  undo: [],
  redo: [],
};

/** Each key's action, by its code. */
export type Bindings = ReadonlyMap<string, KeyAction>;

/** Where the host gives a key that another action has by default, the host wins. */
export function bindKeys(keys: Keys = {}, undo: boolean): Bindings {
  const actions: readonly KeyAction[] = undo ? [...directions, 'undo', 'redo'] : directions;
  const bindings = new Map<string, KeyAction>();
  for (const action of actions) {
    for (const key of keys[action] ?? defaultKeys[action]) {
      if (keys[action] || !bindings.has(key)) bindings.set(key, action);
    }
  }
  return bindings;
}

/** False for a shortcut, a key that is composing text, and one that has been handled. */
export function isPlainPress(event: KeyboardEvent): boolean {
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  return !hasModifier && !event.isComposing && !event.defaultPrevented;
}

/** The action that a key press stands for. */
export function actionFor(event: KeyboardEvent, bindings: Bindings): KeyAction | undefined {
  if (!isPlainPress(event)) return undefined;
  // Autofill sends a keydown with no `key`.
  const { code, key = '' } = event;
  // `key` covers on-screen keyboards, which send no code, and the arrows of a number pad.
  const place = code || `Key${key.toUpperCase()}`;
  return bindings.get(place) ?? bindings.get(key);
}
