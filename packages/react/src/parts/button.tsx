'use client';

import { forwardRef, type ButtonHTMLAttributes, type MouseEvent } from 'react';
import { behaviourOf, type GameButtonAction } from './button-actions.js';
import { useRoot } from './context.js';
import { joinClasses, mergeProps } from './props.js';
import { Slot } from './slot.js';

/** The props of {@link GameButton}. */
export interface GameButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  action: GameButtonAction;
  /** Makes your own element, the only child, the button. It gets none of the game's styles. */
  asChild?: boolean | undefined;
}

/** A child that is no <button> is clicked even while disabled. */
function ignoreClick(event: MouseEvent): void {
  event.preventDefault();
}

/**
 * One of the game's buttons, disabled while it has nothing to do. Children replace its words or
 * icon. Your `onClick` runs first, and its `preventDefault()` cancels the action.
 */
export const GameButton = /* @__PURE__ */ forwardRef<HTMLButtonElement, GameButtonProps>(
  function GameButton({ action, asChild, children, ...props }, ref) {
    const context = useRoot('GameButton');
    const { enabled, act, face, label } = behaviourOf(action, context);
    const isHistory = action === 'undo' || action === 'redo';
    if (context.readOnly || (isHistory && !context.undo)) return null;

    const disabled = props.disabled || !enabled;
    const shared = {
      ...mergeProps({ type: 'button', 'data-part': action, onClick: act } as const, props),
      ...(disabled && { onClick: ignoreClick }),
      ref,
      disabled,
    };
    if (asChild) return <Slot {...shared}>{children}</Slot>;

    const name = children === undefined ? label : undefined;
    return (
      <button
        aria-label={name}
        title={name}
        {...shared}
        className={joinClasses('g2048-button', props.className)}
      >
        {children ?? face}
      </button>
    );
  },
);
