import { recorded, written } from '../test/recorded.js';
import {
  button,
  expect,
  expectNoAxeViolations,
  expectTranslatable,
  goByMenu,
  onDesktopOnly,
  open,
  readBoard,
  test,
} from './support.js';

const links = [
  '',
  '#/puzzles',
  '#/puzzles/6',
  '#/setup',
  '#/stats',
  '#/help',
  '#/embed',
  ...Object.values(recorded.links).map(({ link }) => link),
];

for (const [colorScheme, locale, dialogs] of [
  ['light', 'en', ['Menu', 'Share', 'Board size 4×4', 'Autoplay']],
  ['dark', 'zh-CN', ['菜单', '分享', '棋盘大小 4×4', '自动玩']],
] as const) {
  test.describe(`${colorScheme}, ${locale}`, () => {
    test.use({ colorScheme, locale });

    for (const link of links) {
      test(`${link.replace(/\/g2048.*/, '') || '#/'} passes axe and is no wider than the screen`, async ({
        page,
        viewport,
      }) => {
        await open(page, link);
        await expect(page.locator('html')).toHaveAttribute('lang', locale);
        await expectNoAxeViolations(page);
        await expectTranslatable(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          viewport!.width,
        );
      });
    }

    test('the dialogs pass axe', async ({ page }) => {
      await open(page);
      for (const name of dialogs) {
        await button(page, name).click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectNoAxeViolations(page);
        await expectTranslatable(page);
        await page.keyboard.press('Escape');
      }
    });
  });
}

test.describe(() => {
  onDesktopOnly();

  test('the theme follows the system until one is picked, and settings are remembered', async ({
    page,
  }) => {
    const expectDark = (dark: boolean) =>
      expect(page.locator('html')).toHaveCSS(
        'background-color',
        dark ? 'rgb(14, 14, 28)' : 'rgb(249, 249, 254)',
      );
    await open(page);
    await expectDark(false);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectDark(true);
    await button(page, 'Menu').click();
    await button(page, 'Light').click();
    await button(page, '简体中文').click();
    await page.reload();
    await expect(button(page, '新游戏')).toBeVisible();
    await expectDark(false);
  });

  test('a chosen dark theme is there before the site has loaded', async ({ page, complaints }) => {
    await page.addInitScript(() =>
      localStorage.setItem('g2048-site:settings', '{"version":1,"theme":"dark"}'),
    );
    await page.route('**/assets/*.js', (route) => route.abort());
    await page.goto('./');
    await expect(page.locator('#site')).toBeEmpty();
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(14, 14, 28)');
    expect(complaints.splice(0).filter((text) => !text.includes('Failed to load'))).toEqual([]);
  });

  test('Back and Forward move between screens, and close the menu', async ({ page }) => {
    await open(page);
    await goByMenu(page, 'Statistics');
    await goByMenu(page, 'How to play');
    await expect(page.getByRole('main')).toBeFocused();
    await button(page, 'Menu').click();
    await page.goBack();
    await expect(page).toHaveTitle('Statistics · 2048');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.goBack();
    await expect(page).toHaveTitle('2048');
    await page.goForward();
    await expect(page.locator('h1')).toHaveText('Statistics');
  });

  test('the help shows one move under both rules', async ({ page }) => {
    await open(page, '#/help');
    await button(page, 'Move both left').click();
    const boardOf = async (rule: string) =>
      written(
        await readBoard(
          page.locator('section', { has: page.getByRole('heading', { name: rule }) }),
        ),
      );
    await expect.poll(() => boardOf('Chain')).toMatch(/^16 . . . \/ 16 /);
    await expect.poll(() => boardOf('Classic')).toMatch(/^4 4 8 . \/ 8 8 /);
  });
});
