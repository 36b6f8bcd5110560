import { createGame, gameReducer, legalMoves, toBoard } from '@2048/core';
import type { Direction, GameOptions, GameState } from '@2048/core';
import { findForcedWin, worstTile } from '@2048/core/solver';
import type { Page } from '@playwright/test';
import { puzzleLink } from '../src/game/puzzle/link.js';
import { puzzles } from '../src/game/puzzle/numbered.js';
import {
  arrowKeys,
  button,
  expect,
  expectNoAxeViolations,
  expectTranslatable,
  onDesktopOnly,
  open,
  part,
  readBoard,
  test,
  touchSwipe,
} from './support.js';

const startOf = (number: number) => createGame({ ...puzzles[number - 1]!, seed: 0 });
const after = (state: GameState, direction: Direction) =>
  gameReducer(state, { type: 'move', direction, newTile: worstTile(state, direction) });
const best = (state: GameState) => findForcedWin(state)!.directions[0]!;
const wrong = (state: GameState) => legalMoves(state).find((move) => move !== best(state))!;

function solution(state: GameState): Direction[] {
  return state.status === 'won' ? [] : [best(state), ...solution(after(state, best(state)))];
}

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const ending = (page: Page) => part(page, 'overlay').getByRole('heading');
const expectBoard = (page: Page, state: GameState) =>
  expect.poll(() => readBoard(page)).toEqual(toBoard(state));

async function press(page: Page, ...moves: Direction[]) {
  for (const move of moves) await page.keyboard.press(arrowKeys[move]);
}

test('a win leads on, and the list tells help apart', async ({ page, isMobile }) => {
  await open(page, '#/puzzles');
  await link(page, 'Play puzzle 1').click();
  await expect(page.locator('h1')).toHaveText('Make 16 in 1 move');
  await expectBoard(page, startOf(1));
  if (isMobile) await touchSwipe(part(page, 'board'), 0, -90);
  else await press(page, 'up');
  await expect(ending(page)).toHaveText('Solved!');
  await expect(link(page, 'Next puzzle')).toBeFocused();
  await page.keyboard.press('Enter');

  await expectBoard(page, startOf(2));
  await button(page, 'Hint').click();
  await expect(part(page, 'hint')).toHaveAttribute('data-direction', best(startOf(2)));
  await press(page, wrong(startOf(2)));
  await expect(ending(page)).toHaveText('Out of moves');
  // Neither another try nor a reload forgets the hint.
  await button(part(page, 'overlay'), 'Try again').click();
  await expectBoard(page, startOf(2));
  await page.reload();
  await expectBoard(page, startOf(2));
  await press(page, best(startOf(2)));
  await expect(ending(page)).toHaveText('Solved with help');
  await expectNoAxeViolations(page);
  await expectTranslatable(page);

  await link(page, 'All puzzles').click();
  await expect(link(page, 'Puzzle 1: Solved')).toBeVisible();
  await expect(link(page, 'Puzzle 2: Solved with help')).toBeVisible();
  await expect(link(page, 'Play puzzle 3')).toBeVisible();
});

test.describe(() => {
  onDesktopOnly();

  test('keys that outrun the worker are played in order, undo among them', async ({ page }) => {
    const start = startOf(72);
    await open(page, '#/puzzles/72');
    await expectBoard(page, start);
    const [first, ...rest] = solution(start).map((move) => arrowKeys[move]);
    const codes = [arrowKeys[wrong(start)], 'KeyU', first!, 'KeyU', 'KeyR', ...rest];
    await page.evaluate((codes) => {
      for (const code of codes) {
        const key = code.replace('Key', '');
        const event = new KeyboardEvent('keydown', { key, code, bubbles: true, cancelable: true });
        document.body.dispatchEvent(event);
      }
    }, codes);
    await expect(ending(page)).toHaveText('Solved!');
    await expectBoard(page, solution(start).reduce(after, start));
  });

  test('a try outlives a reload and Back, and a hint returns to the last sure win', async ({
    page,
  }) => {
    const start = startOf(20);
    const astray = after(start, wrong(start));
    await open(page, '#/puzzles/20');
    await expectBoard(page, start);
    await press(page, wrong(start));
    await expectBoard(page, astray);
    await page.reload();
    await link(page, 'Puzzle 21').click();
    await expectBoard(page, startOf(21));
    await page.goBack();
    await expectBoard(page, astray);
    await expect(part(page, 'moves-left')).toHaveText('2');

    await button(page, 'Hint').click();
    await expect(page.getByText('the hint took back 1 move')).toBeVisible();
    await expectBoard(page, start);
    await expect(part(page, 'hint')).toHaveAttribute('data-direction', best(start));
  });

  test('the solution plays from the start, offline too, until the player acts', async ({
    page,
    context,
  }) => {
    await open(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.clock.install();
    await open(page, '#/puzzles/4');
    await page.reload();
    const start = startOf(4);
    await expectBoard(page, start);
    await press(page, wrong(start));
    await button(page, 'Solution').click();
    await expect(ending(page)).toHaveText('That is the solution');
    await expectBoard(page, solution(start).reduce(after, start));

    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await button(page, 'Solution').click();
    await expect(part(page, 'hint')).toHaveAttribute('data-direction', best(start));
    await press(page, best(start));
    await expectBoard(page, after(start, best(start)));
    await page.clock.runFor(5000);
    await expect(button(page, 'Solution')).toBeVisible();
    await expect(part(page, 'moves-left')).toHaveText('1');
  });

  const board = [
    [0, 0, 8],
    [32, 8, 4],
    [16, 8, 2],
  ];

  test('a level from a link is played alike, and says if no win is sure', async ({ page }) => {
    const byScore: GameOptions = { board, rules: { target: null, targetScore: 12, moveLimit: 3 } };
    await open(page, puzzleLink(byScore));
    await expect(page.locator('h1')).toHaveText('Score 12 in 3 moves');
    await expect(page.getByText('You can win all the same.')).toBeVisible();
    await press(page, ...solution(createGame(byScore)));
    await expect(ending(page)).toHaveText('Solved!');

    await open(page, puzzleLink({ board, rules: { target: 256, moveLimit: 3 } }));
    await expect(page.getByText('This one has no sure win')).toBeVisible();
    await expect(button(page, 'Hint')).toHaveCount(0);
    await link(page, 'Use random tiles').click();
    await expect(page.locator('h1')).toHaveText('Side game');
    await expect(part(page, 'moves-left')).toHaveText('3');

    await open(page, '#/puzzles');
    await expect(page.getByText(`0 of ${puzzles.length} solved`)).toBeVisible();
  });

  test('a link that holds no puzzle says why', async ({ page }) => {
    const range = `numbered from 1 to ${puzzles.length}`;
    for (const [address, words] of [
      ['#/puzzles/0', range],
      [puzzleLink({ board, rules: { target: null } }), 'no goal'],
      [`#/puzzles/${puzzles.length + 1}`, range],
      [puzzleLink({ board, rules: { target: 32 } }), 'reached its goal already'],
      ['#/puzzles/1.5', range],
      [puzzleLink({ board, rules: { target: 64, moveLimit: 3 } }).slice(0, -4), 'cut short'],
    ] as const) {
      await open(page, address);
      await expect(page.getByRole('alert')).toContainText(words);
    }
  });
});
