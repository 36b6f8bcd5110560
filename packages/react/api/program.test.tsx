// @vitest-environment jsdom
import { chainRules, createSession, serialize } from '@2048/core';
import { cleanup, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { afterEach, expect, test } from 'vitest';
import {
  analyse,
  createStorage,
  Daily,
  problemWith,
  Puzzle,
  savedGame,
  verifiedScore,
} from './program.js';

afterEach(cleanup);

const part = (name: string) => document.querySelector<HTMLElement>(`[data-part="${name}"]`)!;

const tiles = () =>
  [...document.querySelectorAll<HTMLElement>('[data-part="tile"]')]
    .map(({ dataset }) => `${dataset.value} at ${dataset.row},${dataset.column}`)
    .sort();

test('a daily game is played, saved, checked and started over', async () => {
  const storage = createStorage();
  let save = '';
  render(<Daily storage={storage} report={(text) => (save = text)} />);
  const start = tiles();

  screen.getByRole('grid', { name: 'Grille de 4 sur 4' });
  await userEvent.click(part('board'));
  await userEvent.keyboard('{ArrowLeft}{ArrowDown}{ArrowRight}{ArrowDown}{ArrowLeft}');
  expect(save).toBe('g2048-1-44-4-4-chain-4-2048-0_002e1-today--0--5-5-0--Do-0scrtlh');
  expect(verifiedScore(save, 'today')).toBe(Number(part('score').dataset.value));
  expect(verifiedScore(serialize(createSession({ seed: 'a', score: 9 })), 'a')).toBeUndefined();
  await waitFor(() => expect(savedGame(storage)).toBe(save));

  await userEvent.click(screen.getByRole('button', { name: 'Nouvelle partie' }));
  expect(part('prompt').contains(part('cancel'))).toBe(true);
  await userEvent.click(part('confirm'));
  expect(tiles()).toEqual(start);
});

test('a controlled game of parts takes a hint, is won, and goes on', async () => {
  const board = [
    [1024, 1024],
    [0, 0],
  ];
  render(<Puzzle start={createSession({ board, seed: 1 })} />);
  const names = 'scores score best controls arrows restart undo redo up down left right'.split(' ');
  expect(names.filter((name) => !part(name))).toEqual([]);

  await userEvent.click(screen.getByText('Hint'));
  await waitFor(() => expect(part('hint').dataset.direction).toBeDefined(), { timeout: 60_000 });

  await userEvent.click(part('board'));
  await userEvent.keyboard('[KeyQ]');
  expect(tiles()).toContain('2048 at 0,0');
  expect(part('overlay').dataset.status).toBe('won');
  await userEvent.click(part('continue'));
  expect(part('root').dataset.status).toBe('playing');
});

test('the core and the solver give the same answers', () => {
  const after = [
    [2, 0],
    [2, 4],
  ];
  expect(analyse('2 4 / . .')).toEqual({ choices: ['down'], reducer: after, simulator: after });
  expect(analyse('2 3 / 4 8')).toBe('bad-cell');
  expect(problemWith({ ...chainRules, rows: 1 })).toBe('invalid-rules');
});
