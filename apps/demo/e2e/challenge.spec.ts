import { createSession, serialize } from '@2048/core';
import type { Page } from '@playwright/test';
import { playOut } from '../test/games.js';
import {
  arrowKeys,
  button,
  copied,
  expect,
  expectPosition,
  onDesktopOnly,
  open,
  part,
  test,
} from './support.js';

onDesktopOnly();

const start = createSession({ seed: 3, rules: { rows: 3, columns: 2 } });
const game = playOut({ seed: 3, rules: start.game.rules });
const { score } = game.at(-1)!.game;
const note = (page: Page) => page.locator('.table-note');

async function playToTheEnd(page: Page) {
  await expectPosition(page, start.game);
  for (const step of game) await page.keyboard.press(arrowKeys[step.game.events!.direction]);
}

for (const { toBeat, verdict, result } of [
  {
    toBeat: 4,
    verdict: `You have beaten 4 with ${score}!`,
    result: `The answer wins: ${score} against the challenger’s 4.`,
  },
  {
    toBeat: score,
    verdict: `A tie: you both have ${score}.`,
    result: `A tie: both sides scored ${score}.`,
  },
  {
    toBeat: score + 8,
    verdict: `${score + 8} stands: your best try is 8 short.`,
    result: `The challenger wins: ${score + 8} against the answer’s ${score}.`,
  },
]) {
  test(`a challenge ends in "${verdict}", and its answer tells the challenger`, async ({
    page,
    browser,
  }) => {
    await open(page, `#/challenge/${toBeat}/${serialize(start)}`);
    await playToTheEnd(page);
    await expect(part(page, 'overlay')).toContainText(verdict);
    const answer = page.getByRole('group', { name: 'Answer the challenge' });
    await button(part(page, 'overlay'), 'Answer').click();
    await expect(answer).toContainText(`your best try, ${score}, against ${toBeat}.`);
    await page.keyboard.press('Escape');

    await button(part(page, 'overlay'), 'Try again').click();
    await expect(part(page, 'score')).toHaveAttribute('data-value', '0');
    await button(page, 'Share').click();
    const link = await copied(button(answer, 'Copy link'));
    expect(link).toContain(`#/challenge/${score}/${toBeat}/${serialize(start)}`);

    const challenger = await browser.newPage();
    for (const side of [challenger, page]) {
      await side.goto(link);
      await expect(note(side)).toContainText(result);
      await expect(note(side)).toContainText(`top ${Math.max(score, toBeat)} and share it`);
    }
    await challenger.close();
  });
}

test('an answer is answered in turn, against the higher of its scores', async ({ page }) => {
  await open(page, `#/challenge/4/8/${serialize(start)}`);
  await playToTheEnd(page);
  await expect(note(page)).toContainText(`You have beaten 8 with ${score}!`);
  await button(part(page, 'overlay'), 'Answer').click();
  await expect(page.getByRole('textbox', { name: 'Answer the challenge' })).toHaveValue(
    new RegExp(`#/challenge/${score}/8/g`),
  );
});
