import { createGame, gameReducer, legalMoves, toBoard } from '@2048/core';
import {
  boardAfter,
  calls,
  chainBoard,
  expect,
  expectBoard,
  expectPicture,
  nearLoss,
  nearWin,
  part,
  picture,
  play,
  press,
  test,
} from './support.js';

test('a prepared board is played to a win, on from it, and to a loss', async ({ page }) => {
  const options = { board: nearWin, seed: 5 };
  let state = gameReducer(createGame(options), { type: 'move', direction: 'left' });
  await play(page, options, ['left']);
  await expect(part(page, 'overlay')).toHaveAttribute('data-status', 'won');
  await press(page, ['down']);
  await expectBoard(page, toBoard(state));

  await part(page, 'continue').click();
  state = gameReducer(state, { type: 'continue' });
  for (let turn = 0; state.status === 'playing'; turn++) {
    expect(await part(page, 'overlay').count()).toBe(0);
    const legal = legalMoves(state);
    const direction = legal[turn % legal.length]!;
    state = gameReducer(state, { type: 'move', direction });
    await press(page, [direction]);
    await expectBoard(page, toBoard(state));
  }
  await expect(part(page, 'root')).toHaveAttribute('data-status', 'lost');
  await expect(part(page, 'score')).toHaveAttribute('data-value', String(state.score));
  await expect(part(page, 'best')).toHaveAttribute('data-value', String(state.score));
  expect((await calls(page)).filter((call) => call !== 'move')).toEqual(['win', 'lose']);
  await expectPicture(page, toBoard(state));
});

test('a win on the last possible move is shown, and then the loss', async ({ page }) => {
  await play(page, { board: picture('1024 1024 / 8 16') }, ['left']);
  await expect(part(page, 'overlay')).toHaveAttribute('data-status', 'won');
  await part(page, 'continue').click();
  await expect(part(page, 'overlay')).toHaveAttribute('data-status', 'lost');
  expect(await calls(page)).toEqual(['move', 'win', 'lose']);
});

test('undo and redo work by button and by key, also across a loss', async ({ page }) => {
  const options = { board: nearLoss, seed: 1 };
  await play(page, options, ['left']);
  await part(page, 'undo').click();
  await expectPicture(page, nearLoss);
  await expect(part(page, 'overlay')).toHaveCount(0);
  await page.keyboard.press('KeyR');
  await expectPicture(page, boardAfter(options, ['left']));
  await page.keyboard.press('KeyU');
  await expectBoard(page, nearLoss);
  await part(page, 'redo').click();
  await expect(part(page, 'overlay')).toBeVisible();
  expect(await calls(page)).toEqual(['move', 'lose']);
});

test('undo={false} leaves no button and no key', async ({ page }) => {
  const options = { board: chainBoard, seed: 1 };
  await play(page, { ...options, undo: false }, ['left']);
  await page.keyboard.press('KeyU');
  await expectBoard(page, boardAfter(options, ['left']));
  await expect(part(page, 'undo').or(part(page, 'redo'))).toHaveCount(0);
});

test('New game asks first, and a double click is no answer', async ({ page }) => {
  const options = { board: chainBoard, seed: 1 };
  const played = boardAfter(options, ['left']);
  await play(page, options, ['left']);
  await part(page, 'restart').dblclick();
  await expectBoard(page, played);
  await part(page, 'cancel').click();
  await expectBoard(page, played);
  await part(page, 'restart').click();
  await page.keyboard.press('Escape');
  await expect(part(page, 'prompt')).toHaveCount(0);

  await part(page, 'restart').click();
  await part(page, 'confirm').click();
  await expectPicture(page, chainBoard);
});
