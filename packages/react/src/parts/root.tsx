'use client';

import type { Session, Tile } from '@2048/core';
import { forwardRef, useRef, useState, type ReactNode } from 'react';
import { focusBoard } from '../input/focus-board.js';
import type { Keys } from '../input/keys.js';
import { useRootInput } from '../input/use-root-input.js';
import type { Messages } from '../messages/english.js';
import { useWording } from '../messages/wording.js';
import type { Game } from '../hooks/types.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { Announcer } from './announcer.js';
import { Context, partProps, type PartProps, type RootContext } from './context.js';
import { mergeProps } from './handlers.js';
import { Prompt } from './prompt.js';
import { useFocusKeeper } from './use-focus-keeper.js';
import { useMergedRefs } from './use-merged-refs.js';

/** How a game looks and takes input. */
export interface GameViewProps extends PartProps {
  /** Take keys while the focus is in the game (the default), anywhere on the page, or never. */
  keyboard?: 'focus' | 'page' | false | undefined;
  keys?: Keys | undefined;
  /** With `'root'`, a swipe may start anywhere in the game. With `false`, a touch scrolls the page. */
  swipe?: boolean | 'root' | undefined;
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
  /** Takes no input. Unlike with `readOnly`, the buttons stay where they are. */
  disabled?: boolean | undefined;
  /** Gives the board the focus when the game appears. */
  autoFocus?: boolean | undefined;
  /** With `'contain'`, the game fills its parent's width and height, and spills over neither. */
  fit?: 'contain' | undefined;
  /** What a screen reader calls a tile; its value by default. */
  tileLabel?: ((tile: Tile) => string) | undefined;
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
    tileLabel,
    readOnly = false,
    disabled = false,
    autoFocus = false,
    fit,
    children,
    ...props
  },
  ref,
) {
  const { session, state, storageError } = game;
  const rootRef = useRef<HTMLDivElement>(null);
  const boardRef = useRef<HTMLDivElement>(null);
  const refs = useMergedRefs(rootRef, ref);

  const wording = useWording(messages, locale);
  const takesInput = !readOnly && !disabled;
  const input = useRootInput({
    game,
    wording,
    rootRef,
    boardRef,
    keyboard: !readOnly && keyboard,
    keys,
    swipe: takesInput && swipe,
    undo,
    disabled,
  });
  useBeforePaint(() => {
    if (autoFocus) focusBoard(boardRef.current);
  }, []);

  // The question is about one session, so playing on withdraws it.
  const [askedAbout, askAbout] = useState<Session | null>(null);
  const asking = takesInput && askedAbout === session;
  const keepFocus = useFocusKeeper(rootRef, boardRef, asking ? 'prompt' : state.status);
  function restart(): void {
    askAbout(null);
    if (game.fixedStart) game.retry();
    else game.restart();
  }

  const context: RootContext = {
    game,
    wording,
    durationMs: animation === true ? 150 : animation ? (animation.durationMs ?? 150) : 0,
    rootRef,
    boardRef,
    swipe: takesInput && swipe,
    undo,
    readOnly,
    disabled,
    keysHelpId: input.keysHelpId,
    setPicker: input.setPicker,
    renderTile,
    tileLabel,
    requestRestart: () =>
      session.length && state.status !== 'lost' ? askAbout(session) : restart(),
  };
  const { say } = wording;
  const focusHandlers = { onFocus: keepFocus, onBlur: keepFocus, onClick: keepFocus };
  const domProps = mergeProps(focusHandlers, mergeProps(input.handlers, props));

  return (
    <Context.Provider value={context}>
      <div
        {...partProps('root', domProps)}
        ref={refs}
        data-status={state.status}
        data-rows={state.rules.rows}
        data-columns={state.rules.columns}
        data-color-scheme={theme}
        data-fit={fit}
        data-swipe={context.swipe || undefined}
      >
        {children}
        {storageError && (
          <div {...partProps('notice')} role="alert">
            {say(`storage-${storageError}`)}
          </div>
        )}
        {asking && <Prompt onConfirm={restart} onCancel={() => askAbout(null)} />}
        {input.keysHelp}
        <Announcer />
      </div>
    </Context.Provider>
  );
});
