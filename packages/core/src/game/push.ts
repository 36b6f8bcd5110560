import type { Direction } from '../rules/direction.js';
import type { Rules } from '../rules/rules.js';
import { mergeLine, mergePoints, type Pile } from './line.js';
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
  if ('front' in pile) {
    const front = settle(pile.front, row, column, rules, push);
    const back = settle(pile.back, row, column, rules, push);
    const tile = { id: push.nextId++, value: pile.value, row, column };
    push.merges.push({ sources: [front.id, back.id], tile });
    push.points += mergePoints(tile.value, rules);
    return tile;
  }
  if (pile.row === row && pile.column === column) return pile;
  const { id, value } = pile;
  push.slides.push({ id, from: { row: pile.row, column: pile.column }, to: { row, column } });
  return { id, value, row, column };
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
  const lineLength = vertical ? rows : columns;

  const cells = new Array<Tile | undefined>(rows * columns);
  for (const tile of tiles) cells[tile.row * columns + tile.column] = tile;

  const push: Push = { tiles: [], slides: [], merges: [], points: 0, nextId };
  for (let across = 0; across < (vertical ? columns : rows); across++) {
    const line: Tile[] = [];
    for (let fromWall = 0; fromWall < lineLength; fromWall++) {
      const along = reversed ? lineLength - 1 - fromWall : fromWall;
      const index = vertical ? along * columns + across : across * columns + along;
      const tile = cells[index];
      if (tile) line.push(tile);
      cells[index] = undefined;
    }
    let along = reversed ? lineLength - 1 : 0;
    for (const pile of mergeLine(line, rules.merge)) {
      const tile = settle(pile, vertical ? along : across, vertical ? across : along, rules, push);
      cells[tile.row * columns + tile.column] = tile;
      along += reversed ? -1 : 1;
    }
  }
  for (const tile of cells) if (tile) push.tiles.push(tile);
  return push;
}
