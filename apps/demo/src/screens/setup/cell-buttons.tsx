import type { Board } from '@2048/core';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useText } from '../../ui/language.js';

interface CellButtonsProps {
  board: Board;
  onPress: (row: number, column: number) => void;
}

/** Clear buttons that lie over a board's cells. They are one stop for Tab; arrows move among them. */
export function CellButtons({ board, onPress }: CellButtonsProps): ReactElement {
  const t = useText('setup');
  const [focused, setFocused] = useState(0);
  const cells = board.flat();
  const columns = cells.length / board.length;
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };

  function moveFocus(event: KeyboardEvent): void {
    const step = steps[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[focused + step]?.focus();
  }

  return (
    <div
      className="cell-buttons"
      role="group"
      aria-label={t.cells}
      style={{
        gridTemplateColumns: `repeat(${columns}, 1fr)`,
        width: `${100 * Math.min(1, columns / board.length)}%`,
      }}
      onKeyDown={moveFocus}
    >
      {cells.map((value, index) => {
        const [row, column] = [Math.floor(index / columns), index % columns];
        return (
          <button
            key={index}
            type="button"
            aria-label={t.cell(row + 1, column + 1, value)}
            tabIndex={index === Math.min(focused, cells.length - 1) ? 0 : -1}
            onFocus={() => setFocused(index)}
            onClick={() => onPress(row, column)}
          />
        );
      })}
    </div>
  );
}
