'use client';

import { forwardRef, useId } from 'react';
import { usePicking, type CellPickEvent } from '../input/use-picking.js';
import { useSwipe } from '../input/use-swipe.js';
import { cellId, Cells } from './cells.js';
import { useRoot } from './context.js';
import { mergeProps, partProps, type PartProps } from './props.js';
import { Tiles } from './tiles.js';
import { useMergedRefs } from './use-merged-refs.js';

/** The props of {@link GameBoard}. */
export interface GameBoardProps extends PartProps {
  /** While it is given, the board picks cells in place of moving: by a tap, or by arrows and Enter. */
  onCellPick?: ((event: CellPickEvent) => void) | undefined;
}

const firstCell = { row: 0, column: 0 };

/** The board and its tiles. It takes the focus and swipes, and sizes itself from its container. */
export const GameBoard = /* @__PURE__ */ forwardRef<HTMLDivElement, GameBoardProps>(
  function GameBoard({ onCellPick, children, ...props }, ref) {
    const { game, wording, swipe, readOnly, disabled, keysHelpId, boardRef, setPicker } =
      useRoot('GameBoard');
    const { state } = game;
    const { rows, columns } = state.rules;
    const refs = useMergedRefs(boardRef, ref);
    const id = useId();
    const pickHelpId = `${id}-help`;
    const takesKeys = keysHelpId !== undefined;

    const picking = usePicking({
      state,
      boardRef,
      onCellPick: readOnly || disabled ? undefined : onCellPick,
      setPicker,
    });
    const picksByKeys = picking && takesKeys;
    const handlers = {
      ...useSwipe({ game, areaRef: boardRef, boardRef, enabled: swipe === true && !picking }),
      onClick: picking?.onClick,
      onKeyDown: picksByKeys ? picking.onKeyDown : undefined,
    };

    return (
      <div
        role="grid"
        aria-label={wording.say('board', { rows, columns })}
        aria-describedby={picksByKeys ? pickHelpId : keysHelpId}
        // NVDA passes the arrows on only if the focus is on a cell, and not on the grid itself.
        aria-activedescendant={takesKeys ? cellId(id, picking?.cursor ?? firstCell) : undefined}
        aria-readonly
        aria-disabled={disabled || undefined}
        aria-busy={!game.ready || undefined}
        tabIndex={readOnly ? -1 : 0}
        {...partProps('board', mergeProps(handlers, props))}
        ref={refs}
        data-picking={picking && true}
      >
        <Cells boardId={id} />
        <Tiles picking={picking} />
        {picksByKeys && (
          <div id={pickHelpId} hidden>
            {wording.say('pickKeys')}
          </div>
        )}
        {children}
      </div>
    );
  },
);
