import { memo, type ReactElement } from 'react';
import type { Cell } from '../input/use-picking.js';
import { voiceOf } from '../messages/announcements.js';
import { useRoot } from './context.js';

/** The id of a cell's element, for `aria-activedescendant`. */
export function cellId(boardId: string, { row, column }: Cell): string {
  return `${boardId}-${row}-${column}`;
}

interface CellsProps {
  readonly boardId: string;
  readonly onPick: ((cell: Cell) => void) | undefined;
}

const CellView = /* @__PURE__ */ memo(function CellView({
  boardId,
  onPick,
  text,
  ...cell
}: CellsProps & Cell & { readonly text: string }) {
  return (
    <div
      id={cellId(boardId, cell)}
      className="g2048-cell"
      role="gridcell"
      onClick={onPick && (() => onPick(cell))}
    >
      {text}
    </div>
  );
});

/** The board's rows of cells. The eye sees them empty, and a screen reader reads the tiles in them. */
export function Cells(props: CellsProps): ReactElement {
  const { game, wording, tileLabel } = useRoot('GameBoard');
  const { say, labelOf } = voiceOf(wording, tileLabel);
  const { rules, tiles } = game.state;
  const texts = Array.from({ length: rules.rows }, () =>
    Array<string>(rules.columns).fill(say('empty')),
  );
  for (const tile of tiles) {
    const row = texts[tile.row];
    if (row) row[tile.column] = labelOf(tile);
  }

  return (
    <>
      {texts.map((cells, row) => (
        <div key={row} className="g2048-row" role="row">
          {cells.map((text, column) => (
            <CellView key={column} {...props} row={row} column={column} text={text} />
          ))}
        </div>
      ))}
    </>
  );
}
