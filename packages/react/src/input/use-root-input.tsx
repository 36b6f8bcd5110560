import { useId, useMemo, type DOMAttributes, type ReactElement, type RefObject } from 'react';
import type { Game } from '../hooks/types.js';
import { describeKeys } from '../messages/announcements.js';
import type { Wording } from '../messages/wording.js';
import { bindKeys, type Keys } from './keys.js';
import { useKeys } from './use-keys.js';

interface RootInputOptions {
  readonly game: Game;
  readonly wording: Wording;
  readonly rootRef: RefObject<HTMLElement | null>;
  readonly boardRef: RefObject<HTMLElement | null>;
  /** Like `swipe`, it is false while the game is read-only or disabled. */
  readonly keyboard: 'focus' | 'page' | false;
  readonly keys: Keys | undefined;
  readonly swipe: boolean | 'root';
  readonly undo: boolean;
}

interface RootInput {
  /** For the root's element, where each runs after the host's handler of the same name. */
  readonly handlers: DOMAttributes<HTMLDivElement>;
  /** The hidden text that tells the keys. */
  readonly keysHelp: ReactElement;
  /** Its id, if the game takes keys. */
  readonly keysHelpId: string | undefined;
}

/** The keys and swipes that the root takes. */
export function useRootInput(options: RootInputOptions): RootInput {
  const { game, wording, rootRef, keyboard, keys, undo } = options;
  const { say } = wording;
  const bindings = useMemo(() => bindKeys(keys, undo), [keys, undo]);
  const press = useKeys(rootRef, game, keyboard, bindings);
  const id = useId();
  return {
    handlers: { onKeyDown: (event) => press(event.nativeEvent) },
    keysHelpId: keyboard ? id : undefined,
    keysHelp: (
      <div id={id} hidden>
        {keys
          ? describeKeys(bindings, wording)
          : `${say('moveKeys')} ${undo ? say('undoKeys') : ''}`}
      </div>
    ),
  };
}
