import type { Direction } from '../rules/direction.js';
import type { Rules } from '../rules/rules.js';
import { mergePoints, stackTile, type Pile } from './line.js';
import type { Merge, Slide, Tile } from './state.js';

/** The board after its tiles were pushed toward a wall, and how they got there. */
export interface Push {
  /** In reading order. */
  readonly tiles: Tile[];
  readonly slides: Slide[];
  readonly merges: Merge[];
  points: number;
  nextId: number;
}

/** Brings a pile to its cell, records its slides and merges, and gives the tile that results. */
function settle(pile: Pile, row: number, column: number, rules: Rules, push: Push): Tile {
  if (pile.front !== undefined) {
    const front = settle(pile.front, row, column, rules, push);
    const back = settle(pile.back, row, column, rules, push);
    const tile = { id: push.nextId++, value: pile.value, row, column };
    push.merges.push({ sources: [front, back], tile });
    push.points += mergePoints(tile.value, rules);
    return tile;
  }
  if (pile.row === row && pile.column === column) return pile;
  const to = { id: pile.id, value: pile.value, row, column };
  push.slides.push({ from: pile, to });
  return to;
}

/** Pushes every line toward a wall. Nothing moved if the result has no slides. */
export function pushTiles(
  tiles: readonly Tile[],
  direction: Direction,
  rules: Rules,
  nextId: number,
): Push {
  const { rows, columns } = rules;
  const vertical = direction === 'up' || direction === 'down';
  const reversed = direction === 'down' || direction === 'right';
  const size = rows * columns;
  const step = (vertical ? columns : 1) * (reversed ? -1 : 1);
  const firstWall = reversed ? (vertical ? size - columns : columns - 1) : 0;
  const chains = rules.merge === 'chain';

  const cells = new Array<Pile | undefined>(size);
  const heights = [0, 0, 0, 0, 0, 0, 0, 0];
  // Reading order, forward or backward, meets every line's tiles from its wall outward.
  for (let index = 0; index < tiles.length; index++) {
    const tile = tiles[reversed ? tiles.length - 1 - index : index]!;
    const line = vertical ? tile.column : tile.row;
    const wall = firstWall + (vertical ? line : line * columns);
    heights[line] = stackTile(cells, wall, step, heights[line]!, tile, chains);
  }

  // Room for every tile and a new one: trimming an array is much quicker than growing it.
  const push: Push = {
    tiles: new Array(tiles.length + 1),
    slides: [],
    merges: [],
    points: 0,
    nextId,
  };
  let count = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const pile = cells[row * columns + column];
      if (pile !== undefined) push.tiles[count++] = settle(pile, row, column, rules, push);
    }
  }
  while (push.tiles.length > count) push.tiles.pop();
  return push;
}
