'use client';

import { forwardRef, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { playClips } from '../animation/motion.js';
import type { Game } from '../hooks/types.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { Boundary } from './boundary.js';
import { GameButton } from './button.js';
import { useRoot } from './context.js';
import { Icon } from './icon.js';
import { mergeProps, partProps, type PartProps } from './props.js';
import { useMergedRefs } from './use-merged-refs.js';
import { useOverBoard } from './use-over-board.js';

/** The props of {@link GameOverlay}. */
export interface GameOverlayProps extends PartProps {
  /** Shows or hides it whatever the status. It stops no move: that is the root's `disabled`. */
  open?: boolean | undefined;
  /** Replaces its words and buttons. It keeps its place, its fade and the focus. */
  render?: ((props: { readonly game: Game }) => ReactNode) | undefined;
}

/** An overlay that its host opens in mid-game, as when time is up, tells of a loss. */
function outcomeOf({ state }: Game): 'won' | 'lost' {
  return state.status === 'won' ? 'won' : 'lost';
}

function Outcome(): ReactElement {
  const { game, wording, continueRef } = useRoot('GameOverlay');
  const outcome = outcomeOf(game);
  return (
    <>
      <div className="g2048-title">
        {/* In an element of its own, so that it still changes under a browser's translation. */}
        <span>{wording.say(outcome)}</span>
        <div className="g2048-result">{wording.say('result', { score: game.state.score })}</div>
      </div>
      {outcome === 'won' && (
        <GameButton action="continue" className="g2048-primary" ref={continueRef} />
      )}
      <GameButton
        action="restart"
        className={outcome === 'lost' ? 'g2048-primary' : undefined}
        onClick={(event) => {
          // The first half of this double click was aimed at whatever was here before.
          if (event.detail > 1) event.preventDefault();
        }}
      />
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

/** It holds back at first, so that the last move can be seen and a late swipe presses nothing. */
function fadeIn(element: HTMLElement, durationMs: number): (() => void) | undefined {
  const opacity = Number(getComputedStyle(element).opacity || 1);
  const keyframes = { opacity: [0, 0, opacity], pointerEvents: ['none', 'none', 'auto'] };
  return playClips([{ element, keyframes, length: 4, timing: { ease: 'linear' } }], durationMs);
}

/** The overlay holds the focus after a loss, where a Space too many should not scroll the page. */
function ignoreSpace(event: KeyboardEvent): void {
  if (event.key === ' ' && event.target === event.currentTarget) event.preventDefault();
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
    useBeforePaint(
      () => (overlayRef.current ? fadeIn(overlayRef.current, durationMs) : undefined),
      [status, durationMs],
    );

    return (
      <div
        role="group"
        aria-label={wording.say(outcomeOf(game))}
        tabIndex={-1}
        {...partProps('overlay', mergeProps({ onKeyDown: ignoreSpace }, props))}
        ref={refs}
        data-status={status}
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
    const { game } = useRoot('GameOverlay');
    const isOpen = open ?? game.state.status !== 'playing';
    return isOpen ? <OpenOverlay {...props} ref={ref} /> : null;
  },
);
