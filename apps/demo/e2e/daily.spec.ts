import { createGame } from '@2048/core';
import { dailyGame } from '../src/data/daily.js';
import {
  button,
  copied,
  expect,
  expectNoAxeViolations,
  expectPosition,
  goByMenu,
  onDesktopOnly,
  open,
  part,
  play,
  test,
} from './support.js';

const startOf = (day: string) => createGame(dailyGame(day));

onDesktopOnly();
test.use({ timezoneId: 'Asia/Shanghai' });

test("a day's game is played to its end, and its result is copied", async ({ page, site }) => {
  test.slow();
  await page.clock.setFixedTime('2026-12-19T17:00Z');
  await open(page, '#/daily');
  await expect(page.getByText('December 20, 2026')).toBeVisible();
  await expect(page.getByText('No streak yet')).toBeVisible();
  await expect(part(page, 'undo').or(button(page, 'Hint'))).toHaveCount(0);
  const end = await play(page, startOf('2026-12-20'), Infinity);
  await expect(page.getByText('1-day streak')).toBeVisible();
  await expectNoAxeViolations(page);

  await part(part(page, 'overlay'), 'restart').click();
  await expectPosition(page, startOf('2026-12-20'));
  await page.reload();
  const result = await copied(button(page, 'Copy result'));
  expect(result).toContain(`2048 daily 2026-12-20\nScore ${end.score} `);
  expect(result).toContain(`${site.address}#/daily/2026-12-20`);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText(`your best try, ${end.score}.`);
  await page.keyboard.press('Escape');
  await goByMenu(page, 'Statistics');
  const figures = page.getByRole('region', { name: 'Daily game' }).getByRole('definition');
  await expect(figures).toHaveText(['1', '1', String(end.score)]);

  await page.clock.setFixedTime('2026-12-20T17:00Z');
  await goByMenu(page, 'Daily game');
  const second = await play(page, startOf('2026-12-21'), 2);
  await expect(page.getByText('1-day streak')).toBeVisible();
  await page.keyboard.press('Control+z');
  await play(page, second, 1);
  await page.clock.setFixedTime('2026-12-21T17:00Z');
  await expect(page.getByText('Start a new streak')).toBeVisible();
});

test('midnight does not take the game away, and offers the new one', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-20T15:59Z');
  await open(page, '#/daily');
  const before = await play(page, startOf('2026-12-20'), 4);
  const offer = page.getByRole('link', { name: 'Play today’s game' });
  await expect(offer).toBeHidden();
  await page.clock.setFixedTime('2026-12-20T16:01Z');
  await expect(offer).toBeVisible();
  const after = await play(page, before, 4);
  await page.reload();
  await expectPosition(page, after);
  await offer.click();
  await play(page, startOf('2026-12-21'), 2);
  await page.goBack();
  await expectPosition(page, after);
});

test("overnight, the menu's Daily game leads to the new day", async ({ page }) => {
  await page.clock.setFixedTime('2026-12-20T15:59Z');
  await open(page, '#/daily');
  await play(page, startOf('2026-12-20'), 1);
  await page.clock.setFixedTime('2026-12-20T23:00Z');
  await expect(page.getByRole('link', { name: 'Play today’s game' })).toBeVisible();
  await goByMenu(page, 'Daily game');
  await expectPosition(page, startOf('2026-12-21'));
});

test.describe('further west', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });
  test("a friend's link opens the friend's day", async ({ page }) => {
    await page.clock.setFixedTime('2026-12-19T17:00Z');
    await open(page, '#/daily/2026-12-20');
    await play(page, startOf('2026-12-20'), 2);
    await goByMenu(page, 'Daily game');
    await expectPosition(page, startOf('2026-12-19'));
  });
});
