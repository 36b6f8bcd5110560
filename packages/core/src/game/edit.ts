import { inReadingOrder } from '../rules/cell.js';
import { checkEdit, copyPlacement, type Placement } from '../rules/placement.js';
import { internalOf, type GameInternal, type GameState, type Tile } from './state.js';
import { holdsTarget, statusOf } from './status.js';

/** What an edit changes, in the order of its cells. A cell that keeps its value is in neither. */
interface Changes {
  readonly leaving: Tile[];
  readonly arriving: Placement[];
}

function changesOf(tiles: readonly Tile[], cells: readonly Placement[]): Changes {
  const changes: Changes = { leaving: [], arriving: [] };
  for (const cell of cells) {
    const tile = tiles.find(({ row, column }) => row === cell.row && column === cell.column);
    if (tile?.value === cell.value) continue;
    if (tile) changes.leaving.push(tile);
    if (cell.value) changes.arriving.push(copyPlacement(cell));
  }
  return changes;
}

/** Sets cells. A value that arrives takes the id of the first tile of that value that leaves. */
export function editCells(state: GameState, cells: readonly Placement[]): GameState {
  const { rules } = state;
  checkEdit(cells, rules);
  if (state.status === 'won') return state;
  const { leaving, arriving } = changesOf(state.tiles, cells);
  if (leaving.length === 0 && arriving.length === 0) return state;

  const before = internalOf(state);
  let { nextId } = before;
  const tiles = state.tiles.filter((tile) => !leaving.includes(tile));
  for (const { row, column, value } of arriving) {
    const index = leaving.findIndex((tile) => tile.value === value);
    const moved = index < 0 ? undefined : leaving.splice(index, 1)[0];
    tiles.push({ id: moved?.id ?? nextId++, value, row, column });
  }
  tiles.sort(inReadingOrder);

  const reachedTarget = before.reachedTarget || holdsTarget(tiles, rules);
  const internal: GameInternal = { ...before, nextId, reachedTarget };
  return { ...state, status: statusOf(tiles, rules, internal), tiles, events: null, internal };
}
