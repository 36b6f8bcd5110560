import { gameReducer, legalMoves, type Direction, type Rules } from '@2048/core';
import { describe, expect, test } from 'vitest';
import { playOut } from '../../../test/games.js';
import { fromPicture } from '../../../test/positions.js';
import { outcomeReason, shapeReason } from './reasons.js';

const outcome = (picture: string, played: Direction, other: Direction, rules?: Partial<Rules>) =>
  outcomeReason(fromPicture(picture, rules).game, played, other);
const shape = (picture: string, played: Direction, other: Direction, rules?: Partial<Rules>) =>
  shapeReason(fromPicture(picture, rules).game, played, other);
const end = (turns: number, playedRisk: number, otherRisk: number) => ({
  kind: 'end',
  turns,
  playedRisk: expect.closeTo(playedRisk),
  otherRisk: expect.closeTo(otherRisk),
});

describe('a missed win', () => {
  const pair = '. . . . / . . . . / 8 8 16 . / . . . .';

  test('is of the target tile or the target score', () => {
    expect(outcome(pair, 'up', 'left', { target: 32 })).toEqual({ kind: 'win' });
    expect(outcome(pair, 'up', 'left', { targetScore: 8 })).toEqual({ kind: 'win' });
  });

  test('is none if the rule falls short, both moves win, or it takes luck', () => {
    expect(outcome(pair, 'up', 'left', { target: 32, merge: 'classic' })).toBeUndefined();
    expect(outcome(pair, 'right', 'left', { target: 32 })).toBeUndefined();
    const luck = { target: 32, merge: 'classic', newTiles: { 2: 1, 32: 99 } } as const;
    expect(outcome(pair, 'up', 'left', luck)).toBeUndefined();
  });
});

describe('an end in sight', () => {
  const shutIn = '64 4 256 8 / 32 128 64 16 / 4 16 32 8 / 4 8 2 4';
  const needsTwo = '8 4 . 2 / 32 8 4 2 / 64 32 16 8 / 128 64 32 16';

  test('has its chance and its distance', () => {
    expect(outcome(shutIn, 'up', 'down')).toEqual(end(1, 1, 0));
    expect(outcome(needsTwo, 'left', 'up')).toEqual(end(1, 0.1, 0));
    const later = '2 8 . 4 / 2 32 2 4 / 128 64 16 2 / 256 128 32 4';
    expect(outcome(later, 'left', 'down')).toEqual(end(2, 0.81, 0));
  });

  test("follows the game's own new tiles and obstacles", () => {
    expect(outcome(needsTwo, 'left', 'up', { fourChance: 0.5 })).toEqual(end(1, 0.5, 0));
    expect(outcome(needsTwo, 'left', 'up', { newTiles: { 2: 1, 8: 3 } })).toEqual(end(1, 0.75, 0));
    expect(outcome(shutIn.replace('256', '#'), 'up', 'down')).toEqual(end(1, 1, 0));
  });

  test('is none for the safer move, on an open board, or where 4s never fall', () => {
    expect(outcome(shutIn, 'down', 'up')).toBeUndefined();
    expect(outcome('2 4 . . / . . . . / . . . . / . . . .', 'down', 'right')).toBeUndefined();
    expect(outcome(needsTwo, 'left', 'up', { fourChance: 0 })).toBeUndefined();
  });

  test('is none on the last move of a limit, or for a move that wins', () => {
    expect(outcome(shutIn, 'up', 'down', { moveLimit: 1 })).toBeUndefined();
    expect(outcome(shutIn, 'up', 'down', { moveLimit: 2 })).toEqual(end(1, 1, 0));
    expect(outcome(shutIn, 'up', 'down', { targetScore: 4 })).toBeUndefined();
  });

  test('is what happens in played games', () => {
    const claims = { certain: 0, never: 0 };
    for (let seed = 0; seed < 20; seed++) {
      for (const { game } of playOut({ seed, rules: { rows: 3, columns: 3 } }).slice(-5)) {
        const [played, other] = legalMoves(game);
        const reason = played && other && outcomeReason(game, played, other);
        if (reason?.kind !== 'end' || reason.turns > 1) continue;
        const statusAfter = (direction: Direction) =>
          gameReducer(game, { type: 'move', direction }).status;
        if (reason.playedRisk === 1 && ++claims.certain) expect(statusAfter(played!)).toBe('lost');
        if (reason.otherRisk === 0 && ++claims.never) expect(statusAfter(other!)).toBe('playing');
      }
    }
    expect(Math.min(claims.certain, claims.never)).toBeGreaterThan(0);
  });
});

describe('the largest tile', () => {
  const cornered = '64 8 . . / 4 . . 2 / 2 . . . / . . . .';
  const atWall = '. 64 8 . / . 4 . 2 / . . . . / . . . .';

  test('leaves its corner, or the edge', () => {
    expect(shape(cornered, 'right', 'left')).toEqual({ kind: 'corner', tile: 64 });
    expect(shape(atWall, 'down', 'right')).toEqual({ kind: 'wall', tile: 64 });
  });

  test('is no reason if it stays, both moves pull it out, or it is small', () => {
    expect(shape(cornered, 'left', 'up')).toBeUndefined();
    expect(shape(cornered, 'right', 'down')).toBeUndefined();
    expect(shape(cornered.replace('64', '16'), 'right', 'left')).toBeUndefined();
    expect(shape(atWall, 'right', 'left')).toBeUndefined();
  });

  test('is no reason if it reaches another corner, or never was at the edge', () => {
    expect(shape('64 . . . / 4 . . 2 / 2 . . . / . . . .', 'right', 'left')).toBeUndefined();
    expect(shape('. . . . / 2 64 . . / . 4 . . / . . . .', 'down', 'up')).toBeUndefined();
  });
});

describe('a large merge', () => {
  test('is missed if the played move parts the pair', () => {
    const parted = '128 2 4 8 / 2 . 4 . / 32 32 . . / . . . .';
    expect(shape(parted, 'up', 'left')).toEqual({ kind: 'merge', tile: 64 });
  });

  test('is no reason if it is only put off, is made too, or is small', () => {
    expect(shape('128 2 4 8 / . . . . / 32 32 . . / . . . .', 'up', 'left')).toBeUndefined();
    expect(shape('128 2 4 8 / 2 . 4 . / 32 32 . . / . . . .', 'right', 'left')).toBeUndefined();
    expect(shape('128 2 4 8 / 2 . 16 . / 4 4 . . / . . . .', 'up', 'left')).toBeUndefined();
  });
});

describe('room', () => {
  const tight = '16 64 8 4 / 2 2 16 32 / 4 4 32 8 / . 8 2 16';

  test('counts the empty cells, of which an obstacle is none', () => {
    const reason = { kind: 'room', playedCells: 1, otherCells: 3 };
    const rules = { merge: 'classic' } as const;
    expect(shape(tight, 'down', 'left', rules)).toEqual(reason);
    expect(shape(tight.replace('32 8', '32 #'), 'down', 'left', rules)).toEqual(reason);
  });

  test('is no reason for the roomier move, or where there is plenty', () => {
    expect(shape(tight, 'left', 'down')).toBeUndefined();
    expect(shape('2 2 . . / 4 4 . . / 8 8 . . / . . . .', 'down', 'left')).toBeUndefined();
  });
});
