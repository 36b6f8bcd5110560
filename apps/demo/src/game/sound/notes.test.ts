import { createGame, gameReducer, type Rules } from '@2048/core';
import { expect, test } from 'vitest';
import { chainLength } from '../chains.js';
import { notesOf } from './notes.js';

function turn(row: number[], merge: Rules['merge'] = 'chain') {
  const game = createGame({ rules: { merge }, board: [row, row.map(() => 0)], seed: 1 });
  return gameReducer(game, { type: 'move', direction: 'left' }).events!;
}

test.each([
  { row: [0, 2, 4, 8], merge: 'chain', notes: 1, chain: 0 },
  { row: [2, 2, 4, 8], merge: 'classic', notes: 1, chain: 1 },
  { row: [2, 2, 4, 8], merge: 'chain', notes: 3, chain: 3 },
  { row: [4, 4, 4, 4], merge: 'chain', notes: 2, chain: 3 },
  { row: [2048, 2048, 4096, 8192, 16384], merge: 'chain', notes: 4, chain: 4 },
] as const)('$row under $merge rises over $notes notes', ({ row, merge, notes, chain }) => {
  const events = turn([...row], merge);
  const heard = notesOf(events, 'playing');
  expect([heard.length, chainLength(events)]).toEqual([notes, chain]);
  for (const [index, note] of heard.slice(1).entries()) {
    expect(note.hertz).toBeGreaterThan(heard[index]!.hertz);
    expect(note.start).toBeGreaterThan(heard[index]!.start);
  }
});

test('a win ends above the merge that made it, and a loss below', () => {
  const events = turn([16, 16, 0, 0]);
  const lastOf = (status: 'playing' | 'won' | 'lost') => notesOf(events, status).at(-1)!.hertz;
  expect(lastOf('won')).toBeGreaterThan(lastOf('playing'));
  expect(lastOf('lost')).toBeLessThan(lastOf('playing'));
});
