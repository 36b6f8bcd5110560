import { describe, expect, test } from 'vitest';
import { at, edit, level, move, obstaclesIn, picture, thrownBy } from '../../test/support.js';
import {
  chainRules,
  classicRules,
  createGame,
  createSession,
  gameReducer,
  isLost,
  isWon,
  legalMoves,
  movesLeft,
  sessionReducer,
  slide,
  toBoard,
  type Rules,
} from '../index.js';

const from = (text: string, rules?: Partial<Rules>) => createGame(level(text, rules));
const goOn = { type: 'continue' } as const;

describe('an obstacle', () => {
  test.each([
    ['2 # 2 2 .', '2 # 4 . .', '2 # 4 . .'],
    ['. 4 # . 4', '4 . # 4 .', '4 . # 4 .'],
    ['4 # 2 2 4', '4 # 8 . .', '4 # 4 4 .'],
    ['# . 2 # 2', '# 2 . # 2', '# 2 . # 2'],
  ])('cuts a line: %s moved left is %s, or classic %s', (line, chain, classic) => {
    const rest = ' / . . . . .';
    const obstacles = obstaclesIn(line);
    const after = (rules: Rules) => slide(picture(line + rest), 'left', { ...rules, obstacles });
    expect(after(chainRules).board).toEqual(picture(chain + rest));
    expect(after(classicRules).board).toEqual(picture(classic + rest));
  });

  test('is no room to move into, and keeps equal tiles apart', () => {
    expect(legalMoves(from('2 # 2 / . . .'))).toEqual(['down']);
    expect(from('2 # 2 / 4 8 4').status).toBe('lost');
  });

  test("is checked against the board's size, which beats the rules'", () => {
    expect(from('2 . . . . # / . . . . . .').rules.obstacles).toEqual([{ row: 0, column: 5 }]);
  });
});

test('new tiles come by their weights, on free cells alike, at the opening too', () => {
  const rules = {
    rows: 2,
    columns: 3,
    obstacles: obstaclesIn('. # . / . . .'),
    newTiles: { 2: 5, 8: 3, 64: 2 },
  };
  const games = 5000;
  const counts = new Map<string, number>();
  for (let seed = 0; seed < games; seed++) {
    for (const { value, row, column } of createGame({ rules, seed }).tiles) {
      const key = `${value} at ${row},${column}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  expect(counts.size).toBe(15);
  for (const [value, weight] of Object.entries(rules.newTiles)) {
    for (const cell of ['0,0', '0,2', '1,0', '1,1', '1,2']) {
      const expected = (2 * games * (weight / 10)) / 5;
      expect(Math.abs(counts.get(`${value} at ${cell}`)! - expected)).toBeLessThan(
        4 * Math.sqrt(expected),
      );
    }
  }
});

describe('a score goal', () => {
  const start = from('2 2 4 / 8 8 .', { targetScore: 10 });

  test('wins when it is passed, and only once', () => {
    const won = move(start, 'left');
    expect([won.score, won.status, isWon(won)]).toEqual([12, 'won', true]);
    expect(move(gameReducer(won, goOn), 'right').status).toBe('playing');
  });

  test('wins when it is met exactly, and not before', () => {
    const statusAt = (targetScore: number) =>
      move(from('2 2 . / . . .', { targetScore }), 'left').status;
    expect([statusAt(4), statusAt(4.5)]).toEqual(['won', 'playing']);
  });

  test('leaves the target tile a win too, unless that is null', () => {
    const statusFor = (target: number | null) =>
      move(from('1024 1024 . / . . .', { targetScore: 100, target }), 'left').status;
    expect([statusFor(2048), statusFor(null)]).toEqual(['won', 'playing']);
  });

  test('that the starting score meets counts as won and continued', () => {
    const game = createGame({ rules: { targetScore: 10 }, score: 10 });
    expect([game.status, isWon(game)]).toEqual(['playing', true]);
  });
});

describe('a move limit', () => {
  const start = from('2 . . / 4 . .', { moveLimit: 1 });
  const out = move(start, 'right');

  test('loses the game when it is used up', () => {
    expect([movesLeft(start), movesLeft(out), movesLeft(createGame())]).toEqual([1, 0, null]);
    expect([out.status, isLost(out), legalMoves(out)]).toEqual(['lost', true, []]);
    expect(move(out, 'left')).toBe(out);
  });

  test('lets the last move win, and going on from that loses', () => {
    const won = move(from('2 2 . / . . .', { moveLimit: 1, target: 4 }), 'left');
    expect([won.status, isLost(won)]).toEqual(['won', true]);
    expect(gameReducer(won, goOn).status).toBe('lost');
  });

  test('counts no blocked move and no edit, and no edit rescues the game', () => {
    expect(movesLeft(gameReducer(move(start, 'left'), edit(at(0, 1, 8))))).toBe(1);
    expect(gameReducer(out, edit(at(0, 0, 8))).status).toBe('lost');
  });

  test('gives a move back for an undo, and all of them for a retry or a restart', () => {
    let session = createSession({ rules: { moveLimit: 5 }, seed: 1 });
    for (let turn = 0; turn < 3; turn++) {
      session = sessionReducer(session, { type: 'move', direction: legalMoves(session.game)[0]! });
    }
    const after = (type: 'undo' | 'retry' | 'restart') =>
      movesLeft(sessionReducer(session, { type }).game);
    expect([after('undo'), after('retry'), after('restart')]).toEqual([3, 5, 5]);
    expect(session.origin).toBe('seed');
  });
});

describe('the rules of a state', () => {
  const rulesOf = (rules: object) => createGame({ rules }).rules;

  test('have one spelling for one level', () => {
    const one = rulesOf({
      moveLimit: 9,
      targetScore: 40,
      newTiles: { [2 ** 40]: 1, [2 ** 33]: 2, 2: 3 },
      fourChance: 0.5,
      obstacles: [at(2, 1, 0), { column: 3, row: -0 }],
    });
    const spelled = {
      ...chainRules,
      obstacles: obstaclesIn('. . . # / . . . . / . # . .'),
      newTiles: { 2: 3, [2 ** 33]: 2, [2 ** 40]: 1 },
      targetScore: 40,
      moveLimit: 9,
    };
    expect(one).toStrictEqual(spelled);
    expect(JSON.stringify(one)).toBe(JSON.stringify(spelled));
  });

  test('leave out what is not in use', () => {
    expect(rulesOf({ obstacles: [], moveLimit: undefined })).toStrictEqual(chainRules);
  });

  test("do not change with the caller's objects", () => {
    const given = { obstacles: [{ row: 0, column: 0 }], newTiles: { 2: 1 } };
    const rules = rulesOf(given);
    given.obstacles[0]!.row = 1;
    given.newTiles[2] = 5;
    expect(rules).toMatchObject({ obstacles: [{ row: 0, column: 0 }], newTiles: { 2: 1 } });
  });
});

describe('a bad level names the cause', () => {
  const corner = { row: 0, column: 0 };

  // prettier-ignore
  test.each([
    [{ obstacles: [{ row: 4, column: 0 }] }, 'rules.obstacles[0].row must be a whole number from 0 to 3, but it is 4.'],
    [{ obstacles: [corner, { row: 1 }] }, 'rules.obstacles[1].column must be a whole number from 0 to 3, but it is undefined.'],
    [{ obstacles: [corner, corner] }, 'rules.obstacles[0] and rules.obstacles[1] are both row 0, column 0.'],
    [{ obstacles: [[0, 0]] }, 'rules.obstacles[0] must be an object with a row and a column'],
    [{ obstacles: corner }, 'rules.obstacles must be an array of { row, column }'],
    [{ obstacles: obstaclesIn('. # . . / # . . .') }, 'must not split the board, but row 0, column 2 is cut off from row 0, column 0.'],
    [{ rows: 2, columns: 2, obstacles: obstaclesIn('# #') }, 'must leave at least 3 cells free, but leave 2.'],
    [{ newTiles: { 2: 0 } }, 'rules.newTiles[2] must be a weight above 0, up to 2^53 - 1, but it is 0.'],
    [{ newTiles: { 2: 1, 4: -1 } }, 'rules.newTiles[4] must be a weight above 0'],
    [{ newTiles: { 2: Infinity } }, 'but it is Infinity.'],
    [{ newTiles: { 2: '1' } }, 'but it is "1".'],
    [{ newTiles: { 3: 1 } }, 'A key of rules.newTiles must be a power of two from 2 to 2^52, but it is "3".'],
    [{ newTiles: { 0: 1 } }, 'but it is "0".'],
    [{ newTiles: { 2: 1, '02': 1 } }, 'but it is "02".'],
    [{ newTiles: {} }, 'the weight of at least one tile'],
    [{ newTiles: [2, 4] }, 'but it is an array of 2.'],
    [{ targetScore: 0 }, 'rules.targetScore must be a number above 0'],
    [{ moveLimit: 0 }, 'rules.moveLimit must be a whole number from 1 to 2^53 - 1, but it is 0.'],
    [{ moveLimit: 2.5 }, 'but it is 2.5.'],
  ])('$1', (rules, message) => {
    expect(thrownBy(() => createGame({ rules } as never))).toMatchObject({
      code: 'invalid-rules',
      message: expect.stringContaining(message),
    });
  });

  test('a tile, an edit or a scripted tile on an obstacle', () => {
    const state = from('. # 2 / . . .');
    const board = picture('. 8 2 / . . .');
    for (const [name, call] of Object.entries({
      "The board's 8": () => createGame({ rules: state.rules, board }),
      "The board's 4": () => slide(picture('. 4 . / . . .'), 'left', state.rules),
      'cells[0]': () => gameReducer(state, edit(at(0, 1, 0))),
      newTile: () => gameReducer(state, { type: 'move', direction: 'down', newTile: at(0, 1, 2) }),
    })) {
      expect(thrownBy(call)).toMatchObject({
        code: 'invalid-board',
        message: `${name} must be on a free cell, but row 0, column 1 is an obstacle.`,
      });
    }
    expect(toBoard(state)[0]).toEqual([0, 0, 2]);
  });

  test('a rule among the options', () => {
    expect(thrownBy(() => createGame({ moveLimit: 5 } as never)).message).toMatch(
      'options.moveLimit must be given as rules.moveLimit',
    );
  });
});
