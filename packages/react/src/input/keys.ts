import type { Direction } from '@2048/core';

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

/** Each key's action. Where the host gives a key that another action has by default, the host wins. */
export function bindKeys(keys: Keys = {}, undo: boolean): Map<string, KeyAction> {
  const actions: KeyAction[] = ['up', 'down', 'left', 'right'];
  if (undo) actions.push('undo', 'redo');
  const bindings = new Map<string, KeyAction>();
  for (const action of actions) {
    for (const key of keys[action] ?? defaultKeys[action]) {
      if (keys[action] || !bindings.has(key)) bindings.set(key, action);
    }
  }
  return bindings;
}

/** Where the focus shows that keys are meant for something else: another game, a field, a widget. */
const takesKeys =
  '.g2048-root,dialog,textarea,select,audio,video,[contenteditable],' +
  'input:not([type=button],[type=submit],[type=checkbox]),' +
  '[role]:is([tabindex],[role$=dialog]):not([role=button],.g2048-board,.g2048-prompt)';

/** `instanceof` would miss the elements of an iframe. */
function isElement(node: EventTarget): node is Element {
  return 'classList' in node;
}

/** The action that a key press asks of the game in `root`, unless the press is meant for the page. */
export function actionFor(
  event: KeyboardEvent,
  root: Element | null,
  bindings: Map<string, KeyAction>,
): KeyAction | undefined {
  const { altKey, ctrlKey, metaKey, shiftKey, defaultPrevented, code, key = '' } = event;
  if (altKey || ctrlKey || metaKey || shiftKey || defaultPrevented) return undefined;
  if (root?.checkVisibility?.() === false) return undefined;

  // The path, unlike `target`, sees into shadow roots. It is walked up to what also holds the game.
  for (const node of event.composedPath().filter(isElement)) {
    if (node.contains(root)) break;
    if (node.matches(takesKeys)) return undefined;
  }
  // `key` covers the arrows of a number pad, and on-screen keyboards, which send no code.
  return bindings.get(code || `Key${key.toUpperCase()}`) ?? bindings.get(key);
}
