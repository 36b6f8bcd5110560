'use client';

import type { Session, Tile } from '@2048/core';
import {
  forwardRef,
  useId,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { bindKeys, type Keys } from '../input/keys.js';
import { useKeys } from '../input/use-keys.js';
import { describeKeys } from '../messages/announcements.js';
import type { Messages } from '../messages/english.js';
import { createWording } from '../messages/wording.js';
import type { Game } from '../hooks/types.js';
import { Announcer } from './announcer.js';
import { Context, partProps, type PartProps, type RootContext } from './context.js';
import { alsoCalling } from './handlers.js';
import { Prompt } from './prompt.js';
import type { Style } from './tile.js';
import { useFocusKeeper } from './use-focus-keeper.js';

/** How a game looks and takes input. */
export interface GameViewProps extends PartProps {
  /** Take keys while the focus is in the game (the default), anywhere on the page, or never. */
  keyboard?: 'focus' | 'page' | false | undefined;
  keys?: Keys | undefined;
  /** With `false`, a touch on the board scrolls the page. */
  swipe?: boolean | undefined;
  /** `durationMs` is the length of a plain move: 150 by default. */
  animation?: boolean | { durationMs?: number | undefined } | undefined;
  /** With `false`, there are no buttons and no keys for undo and redo. */
  undo?: boolean | undefined;
  /** `'inherit'`, the default, follows the host's `color-scheme`. */
  theme?: 'inherit' | 'system' | 'light' | 'dark' | undefined;
  /** Laid over the English wording. */
  messages?: Partial<Messages> | undefined;
  /** For numbers; `'en'` by default. */
  locale?: string | undefined;
  /** Replaces what a tile shows. It is still coloured and animated. */
  renderTile?: ((tile: Tile) => ReactNode) | undefined;
  /** Shows the game with no keys, swipes or buttons. */
  readOnly?: boolean | undefined;
}

/** The props of {@link GameRoot}. */
export interface GameRootProps extends GameViewProps {
  /** From `useGame`. */
  game: Game;
}

/** Holds the parts of a game. It takes the keys, announces each turn, and asks before a new game. */
export const GameRoot = /* @__PURE__ */ forwardRef<HTMLDivElement, GameRootProps>(function GameRoot(
  {
    game,
    keyboard = 'focus',
    keys,
    swipe = true,
    animation = true,
    undo = true,
    theme = 'inherit',
    messages,
    locale = 'en',
    renderTile,
    readOnly = false,
    children,
    ...props
  },
  ref,
) {
  const { session, state, storageError } = game;
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle<HTMLDivElement | null, HTMLDivElement | null>(ref, () => root.current, []);

  const wording = useMemo(() => createWording(messages, locale), [messages, locale]);
  const bindings = useMemo(() => bindKeys(keys, undo), [keys, undo]);
  const listens = !readOnly && keyboard;
  const press = useKeys(root, game, listens, bindings);

  // The question is about one session, so playing on withdraws it.
  const [askedAbout, askAbout] = useState<Session | null>(null);
  const asking = !readOnly && askedAbout === session;
  const keepFocus = useFocusKeeper(root, asking ? 'prompt' : state.status);
  function restart(): void {
    askAbout(null);
    if (game.fixedStart) game.retry();
    else game.restart();
  }

  const id = useId();
  const context: RootContext = {
    game,
    wording,
    durationMs: animation === true ? 150 : animation ? (animation.durationMs ?? 150) : 0,
    swipe: swipe && !readOnly,
    undo,
    readOnly,
    keysHelpId: listens ? id : undefined,
    renderTile,
    requestRestart: () =>
      session.length && state.status !== 'lost' ? askAbout(session) : restart(),
  };
  const { say } = wording;
  const style: Style = {
    colorScheme: theme === 'system' ? 'light dark' : theme,
    '--g2048-_touch': context.swipe ? 'pinch-zoom' : 'auto',
    ...props.style,
  };

  return (
    <Context.Provider value={context}>
      <div
        {...partProps('root', props)}
        ref={root}
        data-status={state.status}
        style={style}
        onKeyDown={alsoCalling(props.onKeyDown, (event) => press(event.nativeEvent))}
        onFocus={alsoCalling(props.onFocus, keepFocus)}
        onBlur={alsoCalling(props.onBlur, keepFocus)}
        onClick={alsoCalling(props.onClick, keepFocus)}
      >
        {children}
        {storageError && (
          <div {...partProps('notice')} role="alert">
            {say(`storage-${storageError}`)}
          </div>
        )}
        {asking && <Prompt onConfirm={restart} onCancel={() => askAbout(null)} />}
        <div id={id} hidden>
          {keys
            ? describeKeys(bindings, wording)
            : `${say('moveKeys')} ${undo ? say('undoKeys') : ''}`}
        </div>
        <Announcer />
      </div>
    </Context.Provider>
  );
});
