import type { Cell, Direction, GameState, Tile } from '@2048/core';
import { useCallback, useState, type KeyboardEvent, type MouseEvent, type RefObject } from 'react';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { focusBoard } from './focus-board.js';
import { isPlainPress } from './keys.js';
import { isElement } from './surroundings.js';
import { takeKey } from './take-key.js';

/** What `onCellPick` is told. Rows and columns count from 0. */
export interface CellPickEvent {
  readonly row: number;
  readonly column: number;
  /** The tile in that cell, or `null` if it has none. */
  readonly tile: Tile | null;
  /** Whether the cell is an obstacle, which no edit may fill. */
  readonly obstacle: boolean;
}

/** How a board that picks takes the directions that would otherwise move. */
export interface Picker {
  readonly steer: (direction: Direction) => void;
}

interface PickingOptions {
  readonly state: GameState;
  readonly boardRef: RefObject<HTMLElement | null>;
  /** Without it, the board is not picking. */
  readonly onCellPick: ((event: CellPickEvent) => void) | undefined;
  /** Tells the root, whose keys and swipes must not move meanwhile. */
  readonly setPicker: (picker: Picker | null) => void;
}

/** A board's state and handlers while it picks cells. */
export interface Picking {
  /** The cell that Enter would pick. */
  readonly cursor: Cell;
  /** Whether a key put the cursor there. */
  readonly steered: boolean;
  readonly onClick: (event: MouseEvent) => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

const steps: Record<Direction, Cell> = {
  up: { row: -1, column: 0 },
  down: { row: 1, column: 0 },
  left: { row: 0, column: -1 },
  right: { row: 0, column: 1 },
};

/** These move the cursor whatever keys the host has chosen for moves. */
const arrows: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

function clamp(index: number, count: number): number {
  return Math.max(0, Math.min(index, count - 1));
}

/** The cursor and the keys of a board that picks cells, or `undefined` while it does not. */
export function usePicking(options: PickingOptions): Picking | undefined {
  const { state, boardRef, onCellPick, setPicker } = options;
  const { rows, columns } = state.rules;
  const [latest, setLatest] = useState({ row: 0, column: 0, steered: false });
  // The board may have shrunk since.
  const cursor = { row: clamp(latest.row, rows), column: clamp(latest.column, columns) };
  const isPicking = onCellPick !== undefined;

  const steer = useCallback(
    (direction: Direction) => {
      const step = steps[direction];
      setLatest(({ row, column }) => ({
        row: clamp(clamp(row, rows) + step.row, rows),
        column: clamp(clamp(column, columns) + step.column, columns),
        steered: true,
      }));
      // The key may have come from the button that began the picking, which Enter would press again.
      focusBoard(boardRef.current);
    },
    [rows, columns, boardRef],
  );

  useBeforePaint(() => {
    if (!isPicking) return undefined;
    setPicker({ steer });
    return () => setPicker(null);
  }, [isPicking, steer, setPicker]);

  function tell({ row, column }: Cell): void {
    const isHere = (cell: Cell): boolean => cell.row === row && cell.column === column;
    const tile = state.tiles.find(isHere) ?? null;
    onCellPick?.({ row, column, tile, obstacle: !!state.rules.obstacles?.some(isHere) });
  }

  function onClick({ target }: MouseEvent): void {
    const element = isElement(target) && target.closest<HTMLElement>('.g2048-cell, .g2048-tile');
    if (!element) return;
    const cell = { row: Number(element.dataset.row), column: Number(element.dataset.column) };
    setLatest({ ...cell, steered: false });
    tell(cell);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || !isPlainPress(event.nativeEvent)) return;
    const { key } = event;
    const direction = arrows[key];
    if (direction) {
      steer(direction);
    } else if (key === 'Home' || key === 'End') {
      setLatest({ row: cursor.row, column: key === 'Home' ? 0 : columns - 1, steered: true });
    } else if (key === 'Enter' || key === ' ') {
      if (!event.repeat) tell(cursor);
    } else {
      return;
    }
    takeKey(event);
  }

  return isPicking ? { cursor, steered: latest.steered, onClick, onKeyDown } : undefined;
}
