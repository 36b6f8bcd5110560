import type { Direction } from '@2048/core';
import { useRef, type DOMAttributes, type KeyboardEvent as KeyEvent, type RefObject } from 'react';
import type { Game } from '../hooks/types.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { actionFor, type Bindings, type KeyAction } from './keys.js';
import { isOthersKey, isWithinReach, pressesOwnButton } from './surroundings.js';
import { maskKey, stopKey, takeKey } from './take-key.js';

interface KeysOptions {
  readonly game: Game;
  readonly rootRef: RefObject<HTMLElement | null>;
  readonly keyboard: 'focus' | 'page' | false;
  readonly bindings: Bindings;
  readonly disabled: boolean;
  /** Takes a key that names a direction. */
  readonly steer: (direction: Direction) => void;
}

type Listener = (event: KeyboardEvent) => void;

function listen(
  target: GlobalEventHandlers | null,
  listener: Listener,
  capture = false,
): () => void {
  const types = ['keydown', 'keyup'] as const;
  for (const type of types) target?.addEventListener(type, listener, capture);
  return () => types.forEach((type) => target?.removeEventListener(type, listener, capture));
}

/**
 * Hears the keys pressed outside `root`: after the handlers of what has the focus, which may cancel
 * them, and before the page's shortcuts. Gives the function that stops it.
 */
function listenToPage(root: HTMLElement, hear: Listener): () => void {
  // In a portal, this may be an iframe's document.
  const page = root.ownerDocument;
  const html = page.documentElement;

  function onBubble(event: KeyboardEvent): void {
    if (!event.composedPath().includes(root)) hear(event);
  }
  // With the focus on nothing, the body's own listeners are shortcuts too.
  function onCapture(event: KeyboardEvent): void {
    if (event.target === page.body) hear(event);
  }
  const stops = [
    listen(html, onCapture, true),
    listen(html, onBubble),
    // A host's tests may send keys straight to the document or the window.
    listen(page.defaultView, onBubble),
  ];
  return () => stops.forEach((stop) => stop());
}

/** Gives the handlers for keys pressed within the root, and also listens to the page if asked to. */
export function useKeys(options: KeysOptions): DOMAttributes<HTMLDivElement> {
  const { game, rootRef, keyboard, bindings, disabled, steer } = options;

  /** A key is the game's even when it can do nothing: the player did not mean it for the page. */
  function actionOf(event: KeyboardEvent): KeyAction | undefined {
    const root = rootRef.current;
    const action = keyboard && actionFor(event, bindings);
    return action && root && !isOthersKey(event, root) && isWithinReach(root) ? action : undefined;
  }

  function act(action: KeyAction, { type }: Pick<Event, 'type'>): void {
    // A release is taken too, since some pages turn on that.
    if (disabled || type === 'keyup') return;
    if (action === 'undo' || action === 'redo') game.dispatch({ type: action });
    else steer(action);
  }

  function onKey(event: KeyEvent): void {
    const action = actionOf(event.nativeEvent);
    if (action) {
      takeKey(event);
      act(action, event);
    } else if (pressesOwnButton(event.nativeEvent)) {
      stopKey(event);
    }
  }

  function onKeyCapture(event: KeyEvent): void {
    if (actionOf(event.nativeEvent) ?? pressesOwnButton(event.nativeEvent)) maskKey(event);
  }

  function onPageKey(event: KeyboardEvent): void {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    act(action, event);
  }

  const latestOnPageKey = useRef(onPageKey);
  useBeforePaint(() => {
    latestOnPageKey.current = onPageKey;
  });

  const listensToPage = keyboard === 'page' && !disabled;
  useBeforePaint(() => {
    const root = rootRef.current;
    if (!listensToPage || !root) return undefined;
    return listenToPage(root, (event) => latestOnPageKey.current(event));
  }, [listensToPage, rootRef]);

  return {
    onKeyDown: onKey,
    onKeyUp: onKey,
    onKeyDownCapture: onKeyCapture,
    onKeyUpCapture: onKeyCapture,
  };
}
