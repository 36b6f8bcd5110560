import { createSession, serialize, type Session } from '@2048/core';
import type { Page } from '@playwright/test';
import { playOut } from '../test/games.js';
import {
  arrowKeys,
  button,
  expect,
  expectNoAxeViolations,
  expectPosition,
  expectTranslatable,
  onDesktopOnly,
  open,
  moveCount,
  ownGameKey,
  part,
  preload,
  takeFirstHint,
  test,
  translatePage,
} from './support.js';

const game = playOut({ seed: 3 });
const [beforeLoss, lost] = game.slice(-2) as [Session, Session];
const { score } = lost.game;
const lastKey = arrowKeys[lost.game.events!.direction];
const ending = (page: Page) => part(page, 'overlay');

test('a loss is summed up, and offers every way on', async ({ page, context }) => {
  await preload(context, { [ownGameKey]: serialize(beforeLoss) });
  await open(page);
  await expectPosition(page, beforeLoss.game);
  await page.keyboard.press(lastKey);
  await expect(ending(page).getByRole('heading')).toHaveText('Game over');
  await expect(ending(page)).toContainText('New best score!');
  const tile = Math.max(...lost.game.tiles.map(({ value }) => value));
  await expect(ending(page).getByRole('definition')).toHaveText([
    String(score),
    String(tile),
    String(lost.cursor),
    /^×[2-6]$/,
  ]);
  await expectNoAxeViolations(page);
  await expectTranslatable(page);

  // A key pressed once too often starts nothing.
  for (const key of ['Enter', ' ']) await page.keyboard.press(key);
  await button(page, 'Show the board').click();
  await expect(ending(page).getByRole('heading')).toBeHidden();
  await button(page, 'Show the board').click();
  await button(ending(page), 'Share').click();
  await expect(page.getByRole('dialog')).toContainText(`must beat your ${score}.`);
  await page.keyboard.press('Escape');
  await button(ending(page), 'Undo').click();
  await expectPosition(page, beforeLoss.game);
  await page.keyboard.press(lastKey);
  await button(ending(page), 'Review').click();
  await expect(page.locator('h1')).toHaveText('Review');
  await page.goBack();
  await button(ending(page), 'New game').click();
  await expect(part(page, 'tile')).toHaveCount(2);
  await part(page, 'restore').click();
  await expectPosition(page, lost.game);
  await expect(ending(page)).toContainText('New best score!');
});

test('a win is celebrated within reduced motion, and fits the smallest phone', async ({
  page,
  context,
}) => {
  const board = [[256, 256, 512, 1024], ...Array<number[]>(3).fill([0, 0, 0, 0])];
  await preload(context, {
    [ownGameKey]: serialize(createSession({ board, seed: 1 })),
    [ownGameKey.replace('game1', 'best')]: '100',
  });
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page);
  await expect(part(page, 'tile')).toHaveCount(4);
  await page.keyboard.press('ArrowLeft');
  await expect(ending(page)).toContainText('You win!88 short of your best score');
  await expect(ending(page).getByRole('definition')).toHaveText(['12', '2048', '1', '×3']);
  const confetti = page.locator('.confetti i').first();
  await expect(confetti).toHaveCSS('animation-name', 'confetti');
  await expectNoAxeViolations(page);
  const stage = (await part(page, 'board').boundingBox())!;
  expect((await page.locator('.ending').boundingBox())!.height).toBeLessThan(stage.height);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(confetti).toHaveCSS('animation-name', 'none');
  await button(ending(page), 'Keep going').click();
  await expect(ending(page)).toBeHidden();
});

test('a score that only equals the best is no new best, after a reload too', async ({
  page,
  context,
  isMobile,
}) => {
  test.skip(isMobile, 'It does not depend on the screen.');
  await preload(context, {
    [ownGameKey]: serialize(beforeLoss),
    [ownGameKey.replace('game1', 'best')]: String(score),
  });
  await open(page);
  await expectPosition(page, beforeLoss.game);
  await page.keyboard.press(lastKey);
  await expect(ending(page)).toContainText('Level with your best score');
  await page.reload();
  await expect(ending(page)).toContainText('Level with your best score');
});

for (const movesLeft of [1, 5]) {
  test(`a second try of ${movesLeft} moves in a side game only equals the first`, async ({
    page,
    isMobile,
  }) => {
    test.skip(isMobile, 'It does not depend on the screen.');
    const [start, ...onward] = game.slice(-movesLeft - 1);
    await open(page, `#/play/${serialize(start!)}`);
    for (const standing of ['Your best try so far!', 'Level with your best try']) {
      await expectPosition(page, start!.game);
      for (const next of onward) await page.keyboard.press(arrowKeys[next.game.events!.direction]);
      await expect(ending(page)).toContainText(standing);
      await button(ending(page), 'Try again').click();
    }
  });
}

test.describe('a challenge', () => {
  onDesktopOnly();
  const start = serialize(createSession({ seed: 3 }));
  const key = 'g2048-site:challenge:3:4,4,chain,4,2048,0.1:game1:3';

  test('is not won with help, and a translated page follows every change', async ({
    page,
    context,
  }) => {
    await preload(context, { [key]: serialize(beforeLoss) });
    await open(page, `#/challenge/${score - 1}/${start}`);
    await expectPosition(page, beforeLoss.game);
    await translatePage(page);
    await takeFirstHint(page);
    await expect(page.getByText('With help')).toBeVisible();
    await page.keyboard.press(lastKey);
    await expect(ending(page)).toContainText(`Played with help. ${score - 1} stands`);
    await expect(moveCount(page)).toHaveText(String(lost.cursor));
    await button(page, 'Menu').click();
    await button(page, '简体中文').click();
    for (const words of ['.banner', '.scoreboard', '.ending', '.table-note']) {
      await expect(page.locator(words)).toHaveText(/^[^a-z]+$/);
    }
  });
});
