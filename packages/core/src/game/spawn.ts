import { describeCell, inReadingOrder, type Cell } from '../rules/cell.js';
import { GameError } from '../rules/errors.js';
import { pickValue } from '../rules/new-tiles.js';
import type { Placement } from '../rules/placement.js';
import type { Rules } from '../rules/rules.js';
import { draw, type Random } from './random.js';
import type { Tile } from './state.js';

/** The number, in reading order, of the cell that has so many empty ones before it. */
function findEmptyCell(taken: readonly Cell[], emptiesBefore: number, columns: number): number {
  let cell = emptiesBefore;
  for (let index = 0; index < taken.length; index++, cell++) {
    const { row, column } = taken[index]!;
    if (row * columns + column > cell) break;
  }
  return cell;
}

function insertTile(tiles: Tile[], tile: Tile): void {
  let index = tiles.length;
  for (; index > 0 && inReadingOrder(tiles[index - 1]!, tile) > 0; index--) {
    tiles[index] = tiles[index - 1]!;
  }
  tiles[index] = tile;
}

/**
 * Adds a new tile to `tiles`, keeping their reading order. It takes one draw, scaled by the number
 * of empty cells: the whole part picks one of them in reading order, and the fraction picks the
 * value. This is part of the save format and can never change.
 */
export function spawnTile(tiles: Tile[], rules: Rules, random: Random, id: number): Tile {
  const { rows, columns, obstacles } = rules;
  const taken = obstacles ? [...tiles, ...obstacles].sort(inReadingOrder) : tiles;
  const scaled = draw(random) * (rows * columns - taken.length);
  // `| 0`, unlike Math.floor, keeps rows and columns unboxed integers, which is much faster.
  const emptiesBefore = scaled | 0;
  const value = pickValue(rules, scaled - emptiesBefore);
  const cell = findEmptyCell(taken, emptiesBefore, columns);
  const tile = { id, value, row: (cell / columns) | 0, column: cell % columns };
  insertTile(tiles, tile);
  return tile;
}

/**
 * Adds a scripted tile in place of the random one. That one's draw is spent all the same, so that
 * each turn of a game has the same draw whichever turns were scripted.
 */
export function placeTile(tiles: Tile[], placement: Placement, random: Random, id: number): Tile {
  const { row, column, value } = placement;
  const taken = tiles.find((tile) => tile.row === row && tile.column === column);
  if (taken) {
    const problem = `${describeCell(taken)} holds a ${taken.value}`;
    throw new GameError(
      'invalid-board',
      `newTile must be on a cell that is empty after the slide, but ${problem}.`,
    );
  }
  draw(random);
  const tile = { id, value, row, column };
  insertTile(tiles, tile);
  return tile;
}
