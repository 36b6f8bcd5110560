import type { Rules } from '../rules/rules.js';
import { draw, type Random } from './random.js';
import type { Tile } from './state.js';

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
