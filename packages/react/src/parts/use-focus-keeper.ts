import { useReducer, useRef, type DOMAttributes } from 'react';
import type { Game } from '../hooks/types.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { focusBoard } from '../input/focus-board.js';
import type { PartRefs } from './context.js';

interface FocusKeeperOptions {
  readonly game: Game;
  readonly refs: PartRefs;
  readonly autoFocus: boolean;
  /** Whether a player may be playing with the focus on nothing. */
  readonly takesPageKeys: boolean;
  readonly readOnly: boolean;
}

interface FocusKeeper {
  /** For the root's element. */
  readonly handlers: DOMAttributes<HTMLDivElement>;
  /** For a part that opens or closes without the root's knowing. It keeps its identity. */
  readonly reviewFocus: () => void;
}

/** What was on show after a render. */
interface ViewState {
  readonly ready: boolean;
  /** This and `overlay` are null in a game that is only watched: its step buttons keep the focus. */
  readonly status: Game['state']['status'] | null;
  readonly overlay: HTMLElement | null;
  readonly asking: boolean;
}

/** Unlike `:focus`, this also holds while the window is in the background. */
function isActive(element: Element): boolean {
  const tree = element.getRootNode();
  return 'activeElement' in tree && tree.activeElement === element;
}

/**
 * Focuses what is on top. That is never a button that ends a game, so a key pressed once too
 * often loses nothing.
 */
function focusTopmost({ cancelRef, continueRef, overlayRef, boardRef }: PartRefs): void {
  for (const { current: element } of [cancelRef, continueRef, overlayRef]) {
    element?.focus({ preventScroll: true });
    // One that is disabled or put aside does not take it.
    if (element && isActive(element)) return;
  }
  focusBoard(boardRef.current);
}

/** Whether the focus is on nothing: on the page, or on something that only holds the game. */
function isFocusIdle(root: HTMLElement): boolean {
  const page = root.ownerDocument;
  const { activeElement } = page;
  return page.hasFocus() && (activeElement === page.body || !!activeElement?.contains(root));
}

/** Whether `focused`, which is or was in the root, should give the focus up. */
function shouldLoseFocus(
  focused: Element,
  board: Element | null,
  before: ViewState,
  now: ViewState,
): boolean {
  if (!focused.isConnected || focused.matches(':disabled')) return true;
  // The host has focused something in an overlay that just opened.
  if (now.overlay !== before.overlay && now.overlay?.contains(focused)) return false;
  const hasChanged =
    now.status !== before.status || now.overlay !== before.overlay || now.asking !== before.asking;
  // A field of the host's keeps the focus.
  return hasChanged && (focused === board || focused.matches('button'));
}

/**
 * Keeps a player's focus useful, and never takes it from elsewhere on the page. It goes to a panel
 * that opens, and back to the board when its button is removed or disabled.
 */
export function useFocusKeeper(options: FocusKeeperOptions): FocusKeeper {
  const { game, refs, autoFocus, takesPageKeys, readOnly } = options;
  const { rootRef, boardRef, overlayRef, cancelRef } = refs;
  /** The element of the game that has the focus, or had it when it was removed. */
  const focused = useRef<Element | null>(null);
  const pressedOn = useRef<EventTarget | null>(null);
  const shown = useRef<ViewState | null>(null);
  const [, reviewFocus] = useReducer((renders: number) => renders + 1, 0);

  function needsFocus(before: ViewState | null, now: ViewState): boolean {
    if (!before) return autoFocus;
    if (now.asking && !before.asking) return true;
    if (focused.current) return shouldLoseFocus(focused.current, boardRef.current, before, now);
    // A game that was already over when it loaded leaves the page alone.
    const hasJustEnded = before.ready && !before.overlay && !!now.overlay;
    return hasJustEnded && takesPageKeys && !!rootRef.current && isFocusIdle(rootRef.current);
  }

  useBeforePaint(() => {
    const before = shown.current;
    const now: ViewState = {
      ready: game.ready,
      status: readOnly ? null : game.state.status,
      overlay: readOnly ? null : overlayRef.current,
      asking: !!cancelRef.current,
    };
    shown.current = now;
    if (needsFocus(before, now)) focusTopmost(refs);
  });

  const handlers: DOMAttributes<HTMLDivElement> = {
    onFocus({ target, currentTarget }) {
      // React also reports what happens in a portal, such as a host's dialog.
      focused.current = currentTarget.contains(target) ? target : null;
    },
    onBlur({ target }) {
      // Removing an element may blur it too, which only shows once it is gone.
      queueMicrotask(() => {
        const hasLeft = target.isConnected && !target.matches(':focus');
        if (focused.current === target && hasLeft) focused.current = null;
      });
    },
    onClick({ nativeEvent, currentTarget }) {
      const isInside = nativeEvent.composedPath().includes(currentTarget);
      // A click beside the board, or on a button in Safari, focuses nothing.
      if (!focused.current && isInside) focusTopmost(refs);
    },
    onKeyDownCapture(event) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      // A held key repeats only on what it was pressed on, wherever the focus has gone since.
      if (!event.repeat) pressedOn.current = event.target;
      else if (event.target !== pressedOn.current) event.preventDefault();
    },
  };
  return { handlers, reviewFocus };
}
