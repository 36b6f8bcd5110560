import type { Direction } from '../rules/direction.js';
import type { Rules } from '../rules/rules.js';
import { obstacle, stackTile, type Push } from './line.js';
import { internalOf, type GameState, type Tile } from './state.js';

/** A move toward a wall, before any tile has slid. */
export function startPush(rules: Rules, direction: Direction, nextId: number): Push {
  const { rows, columns, merge, mergeScore, obstacles } = rules;
  const vertical = direction === 'up' || direction === 'down';
  const reversed = direction === 'down' || direction === 'right';
  const size = rows * columns;
  const farWall = vertical ? size - columns : columns - 1;
  const cells = new Array<Tile | undefined>(size);
  if (obstacles) for (const { row, column } of obstacles) cells[row * columns + column] = obstacle;
  return {
    columns,
    merge,
    mergeScore,
    firstWall: reversed ? farWall : 0,
    vertical,
    step: (vertical ? columns : 1) * (reversed ? -1 : 1),
    nextId,
    cells,
    slides: [],
    merges: [],
    points: 0,
  };
}

/** Reading order, forward or backward, meets every line's tiles from its wall outward. */
export function fromWall(index: number, count: number, { step }: Push): number {
  return step < 0 ? count - 1 - index : index;
}

/** Pushes every line toward a wall. Nothing moved if the result has no slides. */
export function pushTiles(state: GameState, direction: Direction): Push {
  const { rules, tiles } = state;
  const push = startPush(rules, direction, internalOf(state).nextId);
  for (let index = 0; index < tiles.length; index++) {
    stackTile(tiles[fromWall(index, tiles.length, push)]!, push);
  }
  return push;
}

/** The tiles that a push leaves, in reading order. */
export function tilesAfter({ cells }: Push): Tile[] {
  const tiles: Tile[] = [];
  for (let index = 0; index < cells.length; index++) {
    const tile = cells[index];
    if (tile !== undefined && tile !== obstacle) tiles.push(tile);
  }
  return tiles;
}
