import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createOriginal } from '../../bench/original.js';
import {
  anyBoard,
  anyLevel,
  anyRules,
  deepFreeze,
  dice,
  directions,
  move,
  seeded,
} from '../../test/support.js';
import {
  canMove,
  chainRules,
  classicRules,
  createGame,
  gameReducer,
  isLost,
  legalMoves,
  movesLeft,
  slide,
  toBoard,
  type Direction,
  type GameState,
  type Rules,
} from '../index.js';

/** Checks every step of seeded games on all sizes: from seeds, from prepared boards, and levels. */
function forEveryStep(check: (before: GameState, direction: Direction, after: GameState) => void) {
  const board = fc.option(anyBoard, { nil: undefined, freq: 2 });
  const options = fc.oneof(fc.record({ rules: anyRules, board }), fc.record({ rules: anyLevel }));
  fc.assert(
    fc.property(options, fc.nat(), (options, seed) => {
      const roll = dice(seed);
      let state = createGame(deepFreeze({ ...options, seed }));
      for (let step = 0; step < 30; step++) {
        const direction = directions[roll(4)]!;
        // Frozen input makes any change in place throw.
        const after = move(deepFreeze(state), direction);
        check(state, direction, after);
        state = gameReducer(after, { type: 'continue' });
      }
    }),
    seeded(200),
  );
}

const sum = (state: GameState) => state.tiles.reduce((total, tile) => total + tile.value, 0);

test('a turn keeps the tile sum, apart from the new tile', () => {
  forEveryStep((before, _, after) => {
    expect(sum(after) - sum(before)).toBe(after === before ? 0 : after.events?.newTile.value);
  });
});

test('canMove, legalMoves and isLost agree with moving', () => {
  forEveryStep((before, direction, after) => {
    expect(canMove(before, direction)).toBe(after !== before);
    expect(legalMoves(before).includes(direction)).toBe(after !== before);
    const stuck = directions.every((any) => move(before, any) === before);
    expect(isLost(before)).toBe(stuck && before.tiles.length > 0);
  });
});

/** Pushes each stretch between obstacles as a plain line of its own. */
function pushInPieces(state: GameState, direction: Direction) {
  const { merge, mergeScore, obstacles = [] }: Rules = state.rules;
  const marked: (number | '#')[][] = toBoard(state);
  for (const { row, column } of obstacles) marked[row]![column] = '#';
  const vertical = direction === 'up' || direction === 'down';
  const turn = <T>(rows: T[][]) =>
    vertical ? rows[0]!.map((_, at) => rows.map((row) => row[at]!)) : rows;
  let score = 0;
  const lines = turn(marked).map((line) => {
    const pushed = line.join().replace(/\d+(,\d+)+/g, (stretch) => {
      const values = stretch.split(',').map(Number);
      const toward = direction === 'up' || direction === 'left' ? 'left' : 'right';
      const result = slide([values, values.map(() => 0)], toward, { merge, mergeScore });
      score += result.score;
      return result.board[0]!.join();
    });
    return pushed.split(',').map((cell) => Number(cell) || 0);
  });
  return { board: turn(lines), score };
}

test('the reducer and slide both push a line as the pieces that its obstacles leave', () => {
  forEveryStep((before, direction, after) => {
    if (before.status !== 'playing') return;
    const expected = pushInPieces(before, direction);
    const moved = after !== before;
    expect(slide(toBoard(before), direction, before.rules)).toEqual({ ...expected, moved });
    if (!moved) return;
    const { row, column, value } = after.events!.newTile;
    expect(before.rules.obstacles ?? []).not.toContainEqual({ row, column });
    expect(before.rules.newTiles ?? { 2: 1, 4: 1 }).toHaveProperty([value]);
    expected.board[row]![column]! += value;
    expect([toBoard(after), after.events!.points]).toEqual([expected.board, expected.score]);
  });
});

test('a game is lost just when no line can move or no move is left', () => {
  forEveryStep((before, _, after) => {
    const left = movesLeft(after);
    if (left !== null) expect(left).toBe(movesLeft(before)! - Number(after !== before));
    const board = toBoard(after);
    const isStuck = directions.every((any) => !slide(board, any, after.rules).moved);
    expect(isLost(after)).toBe(left === 0 || (isStuck && after.tiles.length > 0));
  });
});

test('a state plays on the same after a JSON round trip', () => {
  forEveryStep((before, direction, after) => {
    expect(move(JSON.parse(JSON.stringify(before)), direction)).toEqual(after);
  });
});

test('applying the events to the old position gives the new one', () => {
  forEveryStep((before, _, after) => {
    if (after === before) return;
    const { slides, merges, newTile, points } = after.events!;
    const tiles = new Map(before.tiles.map((tile) => [tile.id, tile]));
    for (const { from, to } of slides) {
      expect(tiles.get(to.id)).toEqual(from);
      tiles.set(to.id, to);
    }
    for (const { sources, tile } of merges) {
      const [front, back] = sources;
      expect(front).toEqual({ ...tile, id: front.id, value: tile.value / 2 });
      expect(back.value).toBe(front.value);
      // A tile has slid onto its partner; one that an earlier link made stands next to it.
      const isNew = !before.tiles.some(({ id }) => id === back.id);
      expect(Math.hypot(back.row - front.row, back.column - front.column)).toBe(isNew ? 1 : 0);
      for (const source of sources) {
        expect(tiles.get(source.id)).toEqual(source);
        tiles.delete(source.id);
      }
      tiles.set(tile.id, tile);
    }
    tiles.set(newTile.id, newTile);
    const inReadingOrder = [...tiles.values()].sort((a, b) => a.row - b.row || a.column - b.column);
    expect(after.tiles).toEqual(inReadingOrder);
    expect(after.score).toBe(before.score + points);
  });
});

test.each([
  [4, 4],
  [2, 3],
  [8, 5],
])('on %i×%i, neighbouring seeds spawn uniformly, and a 4 one time in ten', (rows, columns) => {
  const board = Array.from({ length: rows }, () => Array(columns).fill(0));
  board[1]![columns - 1] = 8;
  const games = 12_000;
  const counts = new Map<string, number>();
  for (let seed = 0; seed < games; seed++) {
    const { row, column, value } = move(createGame({ board, seed }), 'left').events!.newTile;
    const key = `${value} at ${row},${column}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const empties = rows * columns - 1;
  expect(counts.size).toBe(2 * empties);
  expect(counts.has('2 at 1,0')).toBe(false);
  let chiSquared = 0;
  for (const [key, count] of counts) {
    const expected = (games * (key.startsWith('4') ? 0.1 : 0.9)) / empties;
    chiSquared += (count - expected) ** 2 / expected;
  }
  const freedom = counts.size - 1;
  expect(chiSquared).toBeLessThan(freedom + 4 * Math.sqrt(2 * freedom));
});

test.each([
  [chainRules, 456, 128],
  [classicRules, 1092, 118],
])('random play reaches the known means under %j', (rules, meanScore, meanTurns) => {
  const roll = dice(3);
  const games = 4000;
  let [score, turns] = [0, 0];
  for (let seed = 0; seed < games; seed++) {
    let state = createGame({ rules, seed });
    while (state.status === 'playing') {
      const next = move(state, directions[roll(4)]!);
      if (next !== state) turns++;
      state = next;
    }
    score += state.score;
  }
  expect(Math.abs(score / games / meanScore - 1)).toBeLessThan(0.025);
  expect(Math.abs(turns / games / meanTurns - 1)).toBeLessThan(0.025);
});

test('classic plays as the original game does, given the same new tiles', () => {
  const roll = dice(4);
  const codes = { up: 0, right: 1, down: 2, left: 3 };
  const asOriginal = (state: GameState) => {
    const board = toBoard(state);
    const cells = [0, 1, 2, 3].map((x) =>
      board.map((row, y) => (row[x] ? { position: { x, y }, value: row[x] } : null)),
    );
    return createOriginal({ grid: { size: 4, cells }, score: state.score, over: false });
  };

  for (let seed = 0; seed < 40; seed++) {
    let state = createGame({ rules: classicRules, seed });
    while (state.status === 'playing') {
      const direction = directions[roll(4)]!;
      const original = asOriginal(state);
      const next = move(state, direction);
      original.addRandomTile = () => {
        const { row, column, value } = next.events!.newTile;
        expect(original.grid.cells[column]![row]).toBeNull();
        original.grid.cells[column]![row] = asOriginal(next).grid.cells[column]![row]!;
        expect([2, 4]).toContain(value);
      };
      original.move(codes[direction]);
      const board = [0, 1, 2, 3].map((y) => original.grid.cells.map((x) => x[y]?.value ?? 0));
      expect([toBoard(next), next.score, isLost(next)]).toEqual([
        board,
        original.score,
        original.over,
      ]);
      state = next;
    }
  }
});
