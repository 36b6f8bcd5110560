import {
  useId,
  useMemo,
  useState,
  type DOMAttributes,
  type ReactElement,
  type RefObject,
} from 'react';
import type { Game } from '../hooks/types.js';
import type { Wording } from '../messages/wording.js';
import { KeysHelp } from './keys-help.js';
import { bindKeys, type Keys } from './keys.js';
import { useKeys } from './use-keys.js';
import type { Picker } from './use-picking.js';
import { useSwipe } from './use-swipe.js';

interface RootInputOptions {
  readonly game: Game;
  readonly wording: Wording;
  readonly rootRef: RefObject<HTMLElement | null>;
  readonly boardRef: RefObject<HTMLElement | null>;
  /** It is false while the game is read-only. */
  readonly keyboard: 'focus' | 'page' | false;
  readonly keys: Keys | undefined;
  /** It is false while the game is read-only or disabled. */
  readonly swipe: boolean | 'root';
  readonly undo: boolean;
  readonly disabled: boolean;
}

interface RootInput {
  /** For the root's element, where each runs after the host's handler of the same name. */
  readonly handlers: DOMAttributes<HTMLDivElement>;
  /** The hidden text that tells the keys, if the game takes any. */
  readonly keysHelp: ReactElement | null;
  readonly keysHelpId: string | undefined;
  /** For the board to call as it begins and ends picking. */
  readonly setPicker: (picker: Picker | null) => void;
}

/** The keys and swipes that the root takes. */
export function useRootInput(options: RootInputOptions): RootInput {
  const { game, wording, rootRef, boardRef, keyboard, keys, swipe, undo, disabled } = options;
  const [picker, setPicker] = useState<Picker | null>(null);
  const bindings = useMemo(() => bindKeys(keys, undo), [keys, undo]);
  const steer = picker?.steer ?? game.move;
  const keyHandlers = useKeys({ game, rootRef, keyboard, bindings, disabled, steer });
  const swipeHandlers = useSwipe({
    game,
    areaRef: rootRef,
    boardRef,
    enabled: swipe === 'root' && !picker,
  });

  const id = useId();
  const takesKeys = keyboard !== false && !disabled;
  return {
    handlers: { ...swipeHandlers, ...keyHandlers },
    keysHelp: takesKeys ? <KeysHelp id={id} bindings={bindings} wording={wording} /> : null,
    keysHelpId: takesKeys ? id : undefined,
    setPicker,
  };
}
