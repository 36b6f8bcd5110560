import { createGame, createSession, serialize, sessionReducer, type Session } from '@2048/core';
import { expect, test } from 'vitest';
import { puzzles } from '../../game/puzzle/numbered.js';
import { formatCells, obstacle, painted, resized } from './cells.js';
import {
  blankDraft,
  edited,
  noteOf,
  readNote,
  typedInto,
  undone,
  wiped,
  type Draft,
} from './draft.js';
import { levelOf } from './position.js';

const blank = blankDraft({ merge: 'chain', size: 3 });
const rulesIn = ({ position }: Draft) => createGame(levelOf(position)).rules;
const picture = ({ position }: Draft) =>
  formatCells(position.board).replace(/ +/g, ' ').replaceAll('\n', ' / ');
const pasted = (session: Session) => typedInto(blank, `Try it: #/puzzles/${serialize(session)}!`);

const level = createSession({
  rules: {
    merge: 'classic',
    mergeScore: 5,
    target: null,
    targetScore: 12,
    moveLimit: 2,
    newTiles: { 2: 1, 8: 1 },
    obstacles: [{ row: 0, column: 1 }],
  },
  board: [
    [2, 0, 2, 2],
    [0, 0, 0, 0],
  ],
  seed: 1,
});

test('a pasted level keeps every rule, also through a reload, Clear and Undo', () => {
  const draft = pasted(level);
  for (const each of [draft, readNote(noteOf(draft))!, undone(wiped(draft))]) {
    expect(picture(each)).toBe('2 # 2 2 / . . . .');
    expect(rulesIn(each)).toEqual(level.game.rules);
  }
  expect(wiped(draft).position.rules).toEqual({});
  expect(undone(draft).position).toEqual(blank.position);
});

test('a link to a numbered puzzle gives its level', () => {
  const { position } = typedInto(blank, 'https://example.com/#/puzzles/8.');
  expect(levelOf(position)).toMatchObject(puzzles[7]!);
});

test.each([0, -1, puzzles.length + 1])('a link to puzzle %i says that there is none', (number) => {
  expect(typedInto(blank, `https://example.com/#/puzzles/${number}`).error).toBe('no-puzzle');
});

test('a level under way gives the moves and points that remain, or all if none do', () => {
  const after = sessionReducer(level, { type: 'move', direction: 'left' });
  expect(rulesIn(pasted(after))).toMatchObject({ moveLimit: 1, targetScore: 7 });
  const lost = sessionReducer(after, { type: 'move', direction: 'down' });
  expect(rulesIn(pasted(lost)).moveLimit).toBe(2);
});

test('a goal and a limit are steps for Undo, and outlast a typed board', () => {
  const draft = edited(blank, { rules: { target: 64, moveLimit: 3 } });
  expect(rulesIn(undone(draft))).toEqual(rulesIn(blank));
  expect(rulesIn(typedInto(draft, '2 2 / # 0'))).toMatchObject({
    target: 64,
    moveLimit: 3,
    obstacles: [{ row: 1, column: 0 }],
  });
});

test.each(['2 # 4 / 0 0 0', '2,#,4\r\n0,0,0\r\n', ' 2\t#\t4\n . . .'])(
  '# is an obstacle in %j',
  (text) => {
    expect(picture(typedInto(blank, text))).toBe('2 # 4 / . . .');
  },
);

test('# before words is no obstacle', () => {
  expect(picture(typedInto(blank, '# My board\n2 0 4\n0 0 0\n0 8 0'))).toBe(
    '2 . 4 / . . . / . 8 .',
  );
});

test('an edit that would make a bad level names its fault and changes nothing', () => {
  const draft = typedInto(blank, '2 # 4 / . # . / . . .');
  const { board } = draft.position;
  for (const [change, refusal] of [
    [{ board: painted(board, 2, 1, obstacle) }, 'split'],
    [{ board: resized(board, 2) }, 'cramped'],
    [{ rules: { moveLimit: NaN } }, 'bad-number'],
  ] as const) {
    expect(edited(draft, change)).toEqual({ ...draft, refusal });
  }
});

test.each([
  ['2 # 4 / . # .', 'split'],
  ['2 # / 4 #', 'cramped'],
])('the bad level %j stays as text, also after a reload', (typed, error) => {
  const draft = readNote(noteOf(typedInto(pasted(level), typed)))!;
  expect(draft).toMatchObject({ typed, error, isStale: true });
  expect(rulesIn(draft)).toEqual(level.game.rules);
});
