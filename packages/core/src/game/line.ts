import type { Rules } from '../rules/rules.js';
import type { Merge, Slide, Tile } from './state.js';

/** To the line routine, an obstacle is a tile that is already in place and equals no other. */
export const obstacle: Tile = { id: 0, value: 0, row: 0, column: 0 };

/** A move in the making. Cells are numbered in reading order. */
export interface Push {
  readonly columns: number;
  readonly merge: Rules['merge'];
  readonly mergeScore: Rules['mergeScore'];
  /** The first line's cell at the wall. */
  readonly firstWall: number;
  readonly vertical: boolean;
  /** From a cell to the next one away from the wall. */
  readonly step: number;
  /** A tile with this id or a higher one was made in this move. */
  readonly nextId: number;
  /** The obstacles, and the tiles that have arrived so far. */
  readonly cells: (Tile | undefined)[];
  readonly slides: Slide[];
  readonly merges: Merge[];
  points: number;
}

/**
 * The line routine. A line's tiles slide toward the wall one by one, the nearest first, and
 * this brings in one of them. It closes the gap, merges with an equal tile in front of it, and the
 * result looks ahead again.
 */
export function stackTile(from: Tile, push: Push): void {
  const { cells, step, columns } = push;
  const wall = push.firstWall + (push.vertical ? from.column : from.row * columns);
  let cell = from.row * columns + from.column;
  while (cell !== wall && cells[cell - step] === undefined) cell -= step;

  let merging = cell !== wall && canMerge(cells[cell - step]!, from, push);
  let tile = slideTile(from, merging ? cell - step : cell, push);
  while (merging) {
    cell -= step;
    tile = mergeTiles(cells[cell]!, tile, push);
    cells[cell] = undefined;
    merging = cell !== wall && canMerge(cells[cell - step]!, tile, push);
  }
  cells[cell] = tile;
}

/** Under the classic rule, whatever has merged is done for this move. */
function canMerge(front: Tile, back: Tile, { merge, nextId }: Push): boolean {
  if (front.value !== back.value) return false;
  return merge === 'chain' || (front.id < nextId && back.id < nextId);
}

function slideTile(from: Tile, cell: number, { columns, slides }: Push): Tile {
  if (from.row * columns + from.column === cell) return from;
  const to = { id: from.id, value: from.value, row: (cell / columns) | 0, column: cell % columns };
  slides.push({ from, to });
  return to;
}

function mergeTiles(front: Tile, back: Tile, push: Push): Tile {
  const id = push.nextId + push.merges.length;
  const tile = { id, value: front.value * 2, row: front.row, column: front.column };
  push.merges.push({ sources: [front, back], tile });
  const { mergeScore } = push;
  push.points += mergeScore === 'tile-value' ? tile.value : mergeScore;
  return tile;
}
