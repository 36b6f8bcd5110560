import type { Direction } from '../rules/direction.js';
import { stackTile, type Push } from './line.js';
import { internalOf, type GameState, type Tile } from './state.js';

/** Pushes every line toward a wall. Nothing moved if the result has no slides. */
export function pushTiles(state: GameState, direction: Direction): Push {
  const { rules, tiles } = state;
  const { rows, columns } = rules;
  const vertical = direction === 'up' || direction === 'down';
  const reversed = direction === 'down' || direction === 'right';
  const size = rows * columns;
  const firstWall = reversed ? (vertical ? size - columns : columns - 1) : 0;
  const push: Push = {
    rules,
    step: (vertical ? columns : 1) * (reversed ? -1 : 1),
    nextId: internalOf(state).nextId,
    cells: new Array(size),
    slides: [],
    merges: [],
    points: 0,
  };

  // Reading order, forward or backward, meets every line's tiles from its wall outward.
  for (let index = 0; index < tiles.length; index++) {
    const tile = tiles[reversed ? tiles.length - 1 - index : index]!;
    stackTile(tile, firstWall + (vertical ? tile.column : tile.row * columns), push);
  }
  return push;
}

/** The tiles that a push leaves, in reading order. */
export function tilesAfter({ cells }: Push): Tile[] {
  const tiles: Tile[] = [];
  for (let index = 0; index < cells.length; index++) {
    const tile = cells[index];
    if (tile !== undefined) tiles.push(tile);
  }
  return tiles;
}
