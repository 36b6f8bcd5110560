import { createSession } from '@2048/core';
import { expect, test } from 'vitest';
import { playOut } from '../../../test/support.js';
import { largestTile } from '../../data/largest-tile.js';
import { sampleGame } from './samples.js';

test('a long game is thinned to true positions, from its start to its end', () => {
  const sessions = playOut({ seed: 1, rules: { rows: 6, columns: 6 } });
  const [first, ...rest] = sampleGame(sessions.at(-1)!);
  expect(sessions.length).toBeGreaterThan(600);
  expect([first!.move, rest.length, rest.at(-1)!.move]).toEqual([0, 300, sessions.length]);
  for (const { move, score, tile } of rest) {
    const { game } = sessions[move - 1]!;
    expect([score, tile]).toEqual([game.score, largestTile(game)]);
  }
});

test('a game with no moves is one point', () => {
  const board = [
    [8, 0],
    [0, 2],
  ];
  expect(sampleGame(createSession({ board }))).toEqual([{ move: 0, score: 0, tile: 8 }]);
});
