'use client';

import type { Rules } from '@2048/core';
import { createRef, forwardRef, useCallback, useState } from 'react';
import type { Game } from '../hooks/types.js';
import { useRootInput } from '../input/use-root-input.js';
import { useWording } from '../messages/wording.js';
import { Announcer } from './announcer.js';
import { Context, type PartRefs, type RootContext } from './context.js';
import { Notice } from './notice.js';
import { mergeProps, partProps } from './props.js';
import { useFocusKeeper } from './use-focus-keeper.js';
import { useLoadPlayer } from './use-load-player.js';
import { useMergedRefs } from './use-merged-refs.js';
import { useRestart } from './use-restart.js';
import type { GameViewProps } from './view-props.js';

/** The props of {@link GameRoot}. */
export interface GameRootProps extends GameViewProps {
  /** From `useGame`. */
  game: Game;
}

const defaultDurationMs = 150;

function durationOf(animation: GameViewProps['animation']): number {
  if (!animation) return 0;
  if (animation === true) return defaultDurationMs;
  return animation.durationMs ?? defaultDurationMs;
}

/** The kinds of board that the stylesheet lays out differently. */
function shapeOf({ rows, columns }: Rules): 'tall' | 'square' | 'flat' | 'strip' {
  const flatness = columns / rows;
  if (flatness < 0.8) return 'tall';
  if (flatness < 1.3) return 'square';
  return flatness <= 2 ? 'flat' : 'strip';
}

function createPartRefs(): PartRefs {
  return {
    rootRef: createRef(),
    boardRef: createRef(),
    overlayRef: createRef(),
    continueRef: createRef(),
    cancelRef: createRef(),
  };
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
    announce = !readOnly,
    autoFocus = false,
    fit,
    children,
    ...props
  },
  ref,
) {
  const { rules, status } = game.state;
  const takesInput = !readOnly && !disabled;
  const [refs] = useState(createPartRefs);
  const rootRefs = useMergedRefs(refs.rootRef, ref);
  const wording = useWording(messages, locale);
  const durationMs = durationOf(animation);
  useLoadPlayer(refs.rootRef, durationMs, game.state);

  const input = useRootInput({
    game,
    wording,
    rootRef: refs.rootRef,
    boardRef: refs.boardRef,
    keyboard: !readOnly && keyboard,
    keys,
    swipe: takesInput && swipe,
    undo,
    disabled,
  });
  const restart = useRestart(game, takesInput);
  const takesPageKeys = keyboard === 'page' && !readOnly;
  const focus = useFocusKeeper({ game, refs, autoFocus, takesPageKeys, readOnly });

  const [stages, setStages] = useState(0);
  const addStage = useCallback(() => {
    setStages((count) => count + 1);
    return () => setStages((count) => count - 1);
  }, []);

  const context: RootContext = {
    ...refs,
    game,
    wording,
    durationMs,
    swipe: takesInput && swipe,
    undo,
    readOnly,
    disabled,
    keysHelpId: input.keysHelpId,
    setPicker: input.setPicker,
    renderTile,
    tileLabel,
    canRestart: !disabled,
    restart: restart.restart,
    requestRestart: restart.requestRestart,
    prompt: restart.prompt,
    addStage,
    reviewFocus: focus.reviewFocus,
  };
  // Of two for one event, the later runs first.
  const handlers = [focus.handlers, restart.handlers, input.handlers].reduce(mergeProps);

  return (
    <Context.Provider value={context}>
      <div
        {...partProps('root', mergeProps(handlers, props))}
        ref={rootRefs}
        data-status={status}
        data-rows={rules.rows}
        data-columns={rules.columns}
        data-shape={shapeOf(rules)}
        data-color-scheme={theme}
        data-fit={fit}
        data-readonly={readOnly || undefined}
        data-swipe={context.swipe || undefined}
      >
        {children}
        <Notice />
        {stages === 0 && restart.prompt}
        {input.keysHelp}
        <Announcer silent={!announce} />
      </div>
    </Context.Provider>
  );
});
