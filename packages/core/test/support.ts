import fc from 'fast-check';
import {
  GameError,
  createSession,
  gameReducer,
  legalMoves,
  sessionReducer,
  slide,
  toBoard,
  type Cell,
  type Direction,
  type GameAction,
  type GameOptions,
  type GameState,
  type Placement,
  type Result,
  type Rules,
  type Session,
} from '../src/index.js';
import { isObstacle } from '../src/rules/obstacles.js';

export const directions = ['up', 'down', 'left', 'right'] as const;

/** A board from a picture such as '2 2 / . 4'. */
export const picture = (text: string) =>
  text.split('/').map((row) =>
    row
      .trim()
      .split(/\s+/)
      .map((cell) => Number(cell) || 0),
  );

/** The cells that a picture marks with '#'. */
export const obstaclesIn = (text: string): Cell[] =>
  text.split('/').flatMap((line, row) =>
    line
      .trim()
      .split(/\s+/)
      .flatMap((cell, column) => (cell === '#' ? [{ row, column }] : [])),
  );

/** The options of a game that starts from a picture such as '2 # 2 / . . .'. */
export const level = (text: string, rules: Partial<Rules> = {}) => ({
  board: picture(text),
  rules: { obstacles: obstaclesIn(text), ...rules },
  seed: 1,
});

export const move = (state: GameState, direction: Direction) =>
  gameReducer(state, { type: 'move', direction });

/** A small seeded generator of whole numbers below a bound, apart from the game's own. */
export function dice(seed: number) {
  let state = (seed * 7919 + 1) % 2147483647;
  return (bound: number) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * bound);
  };
}

/** Plays up to `moves` random turns, going on after a win. */
export function playOn(from: Session, moves: number, roll = dice(1)) {
  let session = from;
  for (let played = 0; played < moves; played++) {
    session = sessionReducer(session, { type: 'continue' });
    const legal = legalMoves(session.game);
    if (legal.length === 0) break;
    session = sessionReducer(session, { type: 'move', direction: legal[roll(legal.length)]! });
  }
  return session;
}

export const at = (row: number, column: number, value: number): Placement => ({
  row,
  column,
  value,
});

export const edit = (...cells: Placement[]) => ({ type: 'edit', cells }) as const;

/** A random edit, scripted move or plain move. The edit may change nothing. */
export function anyStep(game: GameState, roll: (bound: number) => number): GameAction {
  const board = toBoard(game);
  const cellsOf = (rows: number[][]) =>
    rows
      .flatMap((values, row) => values.map((value, column) => at(row, column, value)))
      .filter(({ row, column }) => !isObstacle(game.rules, row, column));
  const legal = legalMoves(game);
  const direction = legal[roll(legal.length)];
  if (!direction || roll(4) === 0) {
    const cells = cellsOf(board);
    const picked = Array.from(
      { length: Math.min(1 + roll(4), cells.length) },
      () => cells.splice(roll(cells.length), 1)[0]!,
    );
    const valueFor = (index: number) => [0, 2, 16, 2 ** 52][roll(9)] ?? picked.at(index - 1)!.value;
    return edit(
      ...picked.map((cell, index) => at(cell.row, cell.column, Math.min(valueFor(index), 2 ** 52))),
    );
  }
  if (roll(3) > 0 || board.flat().some((value) => value > 2 ** 52))
    return { type: 'move', direction };
  const empty = cellsOf(slide(board, direction, game.rules).board).filter(({ value }) => !value);
  const newTile = { ...empty[roll(empty.length)]!, value: 2 << roll(5) };
  return { type: 'move', direction, newTile };
}

/** Tries `steps` of {@link anyStep}, going on after a win. */
export function meddle(from: Session, steps: number, roll = dice(1)) {
  let session = from;
  for (let tried = 0; tried < steps; tried++) {
    session = sessionReducer(session, { type: 'continue' });
    session = sessionReducer(session, anyStep(session.game, roll));
  }
  return session;
}

export const played = (options: GameOptions, moves: number) =>
  playOn(createSession(options), moves);

export function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

export function errorOf<T>(result: Result<T>) {
  if (result.ok) throw new Error(`Expected an error, but got ${JSON.stringify(result.value)}`);
  return result.error;
}

export function thrownBy(call: () => unknown): GameError {
  try {
    call();
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
  throw new Error('Nothing was thrown');
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

const side = fc.integer({ min: 2, max: 8 });

export const anyRules = fc.record(
  {
    rows: side,
    columns: side,
    merge: fc.constantFrom('chain' as const, 'classic' as const),
    mergeScore: fc.constantFrom(4, 0, 0.5, 'tile-value' as const),
    target: fc.constantFrom(null, 4, 16, 100, 2048),
    fourChance: fc.constantFrom(0, 0.1, 1 / 3, 1),
  },
  { noNullPrototype: true },
);

/** Grows the free cells from one, so they are connected. The rest, up to half, are obstacles. */
function scatterObstacles(rows: number, columns: number, roll: (bound: number) => number) {
  const cells = Array.from({ length: rows * columns }, (_, index) => ({
    row: Math.floor(index / columns),
    column: index % columns,
  }));
  const count = 1 + roll(Math.min(cells.length - 3, Math.floor(cells.length / 2)));
  const free = cells.splice(roll(cells.length), 1);
  while (cells.length > count) {
    const beside = cells.filter((cell) =>
      free.some(({ row, column }) => Math.hypot(cell.row - row, cell.column - column) === 1),
    );
    free.push(...cells.splice(cells.indexOf(beside[roll(beside.length)]!), 1));
  }
  return cells;
}

/** Rules with any of the four rules of levels, each three times in four, on sides up to `longest`. */
export function anyLevelUpTo(longest: number): fc.Arbitrary<Rules> {
  const anySide = fc.integer({ min: 2, max: longest });
  return fc.tuple(anyRules, anySide, anySide, fc.nat()).map(([rules, rows, columns, seed]) => {
    const roll = dice(seed);
    const oneOf = <T>(...choices: T[]) => choices[roll(choices.length)]!;
    const often = (rule: Partial<Rules>) => (roll(4) ? rule : {});
    const weights: Rules['newTiles'][] = [
      { 2: 1 },
      { 8: 3 },
      { 2: 8, 4: 1, 8: 1 },
      { 4: 0.5, 64: 1 / 3 },
    ];
    return {
      ...rules,
      rows,
      columns,
      ...often({ obstacles: scatterObstacles(rows, columns, roll) }),
      ...often({ newTiles: oneOf(...weights)! }),
      ...often({ targetScore: oneOf(4, 12.5, 40, 500) }),
      ...often({ moveLimit: oneOf(1, 3, 10, 25, 1000) }),
    };
  });
}

export const anyLevel = anyLevelUpTo(8);

export const anyBoard = fc.tuple(side, side).chain(([rows, columns]) => {
  const cell = fc.constantFrom(0, 0, 0, 2, 2, 4, 8, 128, 1024, 65536, 2 ** 40);
  const row = fc.array(cell, { minLength: columns, maxLength: columns });
  return fc.array(row, { minLength: rows, maxLength: rows });
});

export const seeded = (numRuns: number) => ({ seed: 2048, numRuns });
