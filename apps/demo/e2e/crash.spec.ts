import {
  button,
  expect,
  expectNoAxeViolations,
  expectPosition,
  goByMenu,
  open,
  play,
  savedGame,
  test,
} from './support.js';

test('a screen that fails offers ways on, and no game is lost', async ({ page, complaints }) => {
  await open(page);
  const state = await play(page, await savedGame(page), 3);
  const breakDates = () =>
    page.evaluateHandle(() => {
      const { getDate } = Date.prototype;
      Date.prototype.getDate = () => {
        throw new Error('No dates today');
      };
      return () => void (Date.prototype.getDate = getDate);
    });

  const mend = await breakDates();
  await goByMenu(page, 'Statistics');
  await expect(page.locator('h1')).toHaveText('Something went wrong');
  await mend.evaluate((run) => run());
  await expectNoAxeViolations(page);
  await button(page, 'Try again').click();
  await expect(page.locator('h1')).toHaveText('Statistics');

  await breakDates();
  await goByMenu(page, 'Daily game');
  await expect(page.locator('h1')).toHaveText('Something went wrong');
  await goByMenu(page, 'How to play');
  await expect(page.locator('h1')).toHaveText('How to play');
  await page.goBack();
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload my game').click()]);
  await expectPosition(page, state);
  expect(complaints.splice(0).filter((text) => !text.includes('No dates today'))).toEqual([]);
});
