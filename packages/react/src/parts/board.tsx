'use client';

import { toBoard } from '@2048/core';
import { forwardRef, memo } from 'react';
import { useSwipe } from '../input/use-swipe.js';
import { partProps, useRoot, type PartProps } from './context.js';
import { alsoCalling } from './handlers.js';
import { Tiles } from './tiles.js';
import { useMergedRefs } from './use-merged-refs.js';

/** A row of cells, which a screen reader reads. Joined texts let an unchanged row be skipped. */
const Row = /* @__PURE__ */ memo(function Row({ texts }: { texts: string }) {
  return (
    <div className="g2048-row" role="row">
      {texts.split('\0').map((text, column) => (
        <div key={column} className="g2048-cell" role="gridcell">
          {text}
        </div>
      ))}
    </div>
  );
});

/** The board and its tiles. It takes the focus and swipes, and sizes itself from its container. */
export const GameBoard = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(function GameBoard(
  { children, ...props },
  ref,
) {
  const { game, wording, swipe, readOnly, keysHelpId, boardRef } = useRoot('GameBoard');
  const { say, digits } = wording;
  const { rows, columns } = game.state.rules;
  const refs = useMergedRefs(boardRef, ref);
  const track = useSwipe(game.move);
  const tracking = (hosts: PartProps['onPointerDown']): PartProps['onPointerDown'] =>
    swipe ? alsoCalling(hosts, track) : hosts;

  return (
    <div
      role="grid"
      aria-label={say('board', { rows, columns })}
      aria-describedby={keysHelpId}

      tabIndex={readOnly ? -1 : 0}
      {...partProps('board', props)}
      ref={refs}
      onPointerDown={tracking(props.onPointerDown)}
      onPointerMove={tracking(props.onPointerMove)}
      onPointerUp={tracking(props.onPointerUp)}
      onPointerCancel={tracking(props.onPointerCancel)}
    >
      {toBoard(game.state).map((cells, row) => (
        <Row
          key={row}
          texts={cells.map((value) => (value ? digits(value) : say('empty'))).join('\0')}
        />
      ))}
      <Tiles />
      {children}
    </div>
  );
});
