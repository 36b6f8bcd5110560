import { checkClearOfObstacles, measureBoard, type Board } from '../rules/board.js';
import { checkDirection, type Direction } from '../rules/direction.js';
import { chainRules, classicRules, resolveRules, type Rules } from '../rules/rules.js';
import { stackTile, type Push } from './line.js';
import { fromWall, startPush } from './push.js';

/** What {@link slide} gives. */
export interface SlideResult {
  board: number[][];
  /** The points that the merges scored. */
  score: number;
  moved: boolean;
}

function rulesFor(board: Board, given: Partial<Rules>): Rules {
  const size = measureBoard(board);
  // The presets are frozen, so they need no check.
  const preset = given === chainRules ? chainRules : given === classicRules && classicRules;
  if (preset && preset.rows === size.rows && preset.columns === size.columns) return preset;
  const rules = resolveRules(given, size);
  checkClearOfObstacles(board, rules);
  return rules;
}

function pushBoard(board: Board, direction: Direction, rules: Rules): Push {
  const { rows, columns } = rules;
  // The tiles all have the id 0, since it only has to tell them from those that merges make.
  const push = startPush(rules, direction, 1);
  for (let down = 0; down < rows; down++) {
    const row = fromWall(down, rows, push);
    const values = board[row]!;
    for (let across = 0; across < columns; across++) {
      const column = fromWall(across, columns, push);
      const value = values[column]!;
      if (value !== 0) stackTile({ id: 0, value, row, column }, push);
    }
  }
  return push;
}

function boardAfter({ cells, columns }: Push, rows: number): number[][] {
  const board = new Array<number[]>(rows);
  for (let row = 0; row < rows; row++) {
    const values = new Array<number>(columns);
    for (let column = 0; column < columns; column++) {
      const tile = cells[row * columns + column];
      values[column] = tile === undefined ? 0 : tile.value;
    }
    board[row] = values;
  }
  return board;
}

/**
 * Pushes a bare board toward a wall, and adds no tile. An obstacle's cell holds 0.
 * @throws {@link GameError} if the board, the direction or a rule is not allowed.
 */
export function slide(board: Board, direction: Direction, rules?: Partial<Rules>): SlideResult {
  checkDirection(direction);
  const resolved = rulesFor(board, rules === undefined ? chainRules : rules);
  const push = pushBoard(board, direction, resolved);
  return {
    board: boardAfter(push, board.length),
    score: push.points,
    moved: push.slides.length > 0,
  };
}
