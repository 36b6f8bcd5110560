'use client';

import { movesLeft } from '@2048/core';
import { forwardRef, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { loadedPlayer } from '../animation/load.js';
import type { Game } from '../hooks/types.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { takeKey } from '../input/take-key.js';
import { endingOf, isLevel, titleOf } from '../messages/ending.js';
import { Boundary } from './boundary.js';
import { GameButton } from './button.js';
import { Context, useRoot } from './context.js';
import { Icon } from './icon.js';
import { mergeProps, partProps, type PartProps } from './props.js';
import { useMergedRefs } from './use-merged-refs.js';
import { useOnChange } from './use-on-change.js';
import { useOverBoard } from './use-over-board.js';

/** The props of {@link GameOverlay}. */
export interface GameOverlayProps extends PartProps {
  /**
   * Shows or hides it whatever the status. To end a game, as when time is up, also set the root's
   * `disabled`: then only the overlay's New game works.
   */
  open?: boolean | undefined;
  /** Replaces its words and buttons. It keeps its place, its fade and the focus. */
  render?: ((props: { readonly game: Game }) => ReactNode) | undefined;
}

function Outcome(): ReactElement {
  const { game, wording, continueRef } = useRoot('GameOverlay');
  const { state } = game;
  const hasWon = state.status === 'won';
  // Going on with no move left would only turn the win into a loss.
  const canGoOn = hasWon && movesLeft(state) !== 0;
  return (
    <>
      <div className="g2048-title">
        {/* In an element of its own, so that it still changes under a browser's translation. */}
        <span>{wording.say(titleOf(state))}</span>
        <div className="g2048-result">{wording.say('result', { score: state.score })}</div>
      </div>
      {canGoOn && <GameButton action="continue" className="g2048-primary" ref={continueRef} />}
      <GameButton
        action="restart"
        className={canGoOn ? undefined : 'g2048-primary'}
        onClick={(event) => {
          // The first half of this double click was aimed at whatever was here before.
          if (event.detail > 1) event.preventDefault();
        }}
      >
        {wording.say(!hasWon && isLevel(state.rules) ? 'tryAgain' : 'restart')}
      </GameButton>
    </>
  );
}

/** A component of its own, so that `render` runs inside the boundary. */
function Rendered({
  render,
  game,
}: Pick<GameOverlayProps, 'render'> & { game: Game }): ReactElement {
  return <>{render?.({ game })}</>;
}

/** The overlay holds the focus after a loss, where a Space too many should not scroll the page. */
function ignoreSpace(event: KeyboardEvent): void {
  if (event.key === ' ' && event.target === event.currentTarget) takeKey(event);
}

const OpenOverlay = /* @__PURE__ */ forwardRef<HTMLDivElement, Omit<GameOverlayProps, 'open'>>(
  function OpenOverlay({ render, children, ...props }, ref) {
    const context = useRoot('GameOverlay');
    const { game, wording, durationMs, readOnly, prompt, overlayRef, reviewFocus } = context;
    const { status } = game.state;
    const refs = useMergedRefs(overlayRef, ref);
    const [asideFor, putAside] = useState<typeof status | null>(null);
    const isAside = asideFor === status;
    const hasOwnButtons = !render && !readOnly;

    useOverBoard(overlayRef, context, true);
    useBeforePaint(() => {
      reviewFocus();
      return reviewFocus;
    }, [reviewFocus]);
    useOnChange(status, () =>
      overlayRef.current ? loadedPlayer()?.fadeIn(overlayRef.current, durationMs) : undefined,
    );

    return (
      <div
        role="group"
        aria-label={wording.say(titleOf(game.state))}
        tabIndex={-1}
        {...partProps('overlay', mergeProps({ onKeyDown: ignoreSpace }, props))}
        ref={refs}
        data-status={status}
        data-ending={endingOf(game.state)}
        data-aside={(isAside && hasOwnButtons) || undefined}
        data-covered={prompt ? true : undefined}
      >
        {!render && <Outcome />}
        <Boundary>
          <Rendered render={render} game={game} />
          {children}
        </Boundary>
        {hasOwnButtons && (
          <button
            type="button"
            className="g2048-aside"
            data-part="aside"
            aria-label={wording.say('showBoard')}
            title={wording.say('showBoard')}
            aria-pressed={isAside}
            onClick={() => putAside(isAside ? null : status)}
          >
            <Icon name="eye" />
          </button>
        )}
      </div>
    );
  },
);

/** Covers the board when the game is won or lost. Its children follow its buttons. */
export const GameOverlay = /* @__PURE__ */ forwardRef<HTMLDivElement, GameOverlayProps>(
  function GameOverlay({ open, ...props }, ref) {
    const context = useRoot('GameOverlay');
    const { game, disabled, restart } = context;
    if (!(open ?? game.state.status !== 'playing')) return null;

    // If its host has ended the game, a new one is the only way on, and gives nothing up.
    const isEnded = open && disabled;
    const inner = isEnded ? { ...context, canRestart: true, requestRestart: restart } : context;
    return (
      <Context.Provider value={inner}>
        <OpenOverlay {...props} ref={ref} />
      </Context.Provider>
    );
  },
);
