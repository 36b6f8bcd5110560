import type { Cell } from '@2048/core';
import { memo, type ReactElement } from 'react';
import { voiceOf } from '../messages/announcements.js';
import { useRoot } from './context.js';

/** The id of a cell's element, for `aria-activedescendant`. */
export function cellId(boardId: string, { row, column }: Cell): string {
  return `${boardId}-${row}-${column}`;
}

/** What a cell holds. */
interface Content {
  readonly text: string;
  readonly isObstacle?: boolean;
}

const CellView = /* @__PURE__ */ memo(function CellView({
  boardId,
  text,
  isObstacle,
  ...cell
}: Cell & Content & { readonly boardId: string }) {
  return (
    <div
      id={cellId(boardId, cell)}
      className={isObstacle ? 'g2048-cell g2048-obstacle' : 'g2048-cell'}
      role="gridcell"
      data-part={isObstacle ? 'obstacle' : undefined}
      data-row={cell.row}
      data-column={cell.column}
    >
      {text}
    </div>
  );
});

/** The board's rows of cells. The eye sees them empty, and a screen reader reads the tiles in them. */
export function Cells({ boardId }: { boardId: string }): ReactElement {
  const { game, wording, tileLabel } = useRoot('GameBoard');
  const { say, labelOf } = voiceOf(wording, tileLabel);
  const { rules, tiles } = game.state;
  const empty = { text: say('empty') };
  const rows = Array.from({ length: rules.rows }, () => Array<Content>(rules.columns).fill(empty));

  function put({ row, column }: Cell, content: Content): void {
    const cells = rows[row];
    if (cells) cells[column] = content;
  }
  for (const cell of rules.obstacles ?? []) put(cell, { text: say('obstacle'), isObstacle: true });
  for (const tile of tiles) put(tile, { text: labelOf(tile) });

  return (
    <>
      {rows.map((cells, row) => (
        <div key={row} className="g2048-row" role="row">
          {cells.map((content, column) => (
            <CellView key={column} boardId={boardId} row={row} column={column} {...content} />
          ))}
        </div>
      ))}
    </>
  );
}
