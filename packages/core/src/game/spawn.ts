import { GameError } from '../rules/errors.js';
import type { Placement } from '../rules/placement.js';
import type { Rules } from '../rules/rules.js';
import { draw, type Random } from './random.js';
import { inReadingOrder, type Tile } from './state.js';

/**
 * Adds a new tile to `tiles`, keeping their reading order. It takes one draw, scaled by the number
 * of empty cells: the whole part picks one of them in reading order, and the fraction picks the
 * value. This is part of the save format and can never change.
 */
export function spawnTile(tiles: Tile[], rules: Rules, random: Random, id: number): Tile {
  const { rows, columns, fourChance } = rules;
  const scaled = draw(random) * (rows * columns - tiles.length);
  // `| 0`, unlike Math.floor, keeps rows and columns unboxed integers, which is much faster.
  const emptiesBefore = scaled | 0;
  const value = scaled - emptiesBefore < fourChance ? 4 : 2;

  // From the end, make room by shifting each tile that lies beyond the chosen cell.
  let tilesBefore = tiles.length;
  for (; tilesBefore > 0; tilesBefore--) {
    const previous = tiles[tilesBefore - 1]!;
    if (previous.row * columns + previous.column < emptiesBefore + tilesBefore) break;
    tiles[tilesBefore] = previous;
  }
  const index = emptiesBefore + tilesBefore;
  const tile = { id, value, row: (index / columns) | 0, column: index % columns };
  tiles[tilesBefore] = tile;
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
    const problem = `row ${row}, column ${column} holds a ${taken.value}`;
    throw new GameError(
      'invalid-board',
      `newTile must be on a cell that is empty after the slide, but ${problem}.`,
    );
  }
  draw(random);
  const tile = { id, value, row, column };
  tiles.push(tile);
  tiles.sort(inReadingOrder);
  return tile;
}
