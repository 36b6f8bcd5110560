import { createGame, createSession, serialize, sessionReducer, toBoard } from '@2048/core';
import { readGame } from '../src/data/links/game-links.js';
import { readRoute } from '../src/data/links/routes.js';
import { recorded, written } from '../test/recorded.js';
import {
  button,
  copied,
  expect,
  expectNoAxeViolations,
  expectPosition,
  open,
  ownGameKey,
  part,
  play,
  preload,
  readBoard,
  savedGame,
  storage,
  test,
} from './support.js';

const { replay } = recorded.links;

function positionAt(move: number) {
  const linked = readGame(readRoute(replay.link).detail);
  if (!linked.ok) throw new Error(linked.error.message);
  return sessionReducer(linked.value, { type: 'seek', move }).game;
}

test('a copied link shows the game in another tab', async ({ page, context, site }) => {
  await open(page);
  const state = await play(page, await savedGame(page), 8);
  await button(page, 'Share').click();
  const address = await copied(button(page.getByRole('group', { name: 'This game' }), 'Copy link'));
  expect(address).toContain(`${site.address}#/replay/`);
  const other = await context.newPage();
  await other.goto(`${address}).`);
  await expect.poll(() => readBoard(other)).toEqual(toBoard(state));
  await expect(other.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Move 8 of 8');
});

test('a challenge deals the same game, keeps it, and says when the score is beaten', async ({
  page,
  context,
}) => {
  await preload(context, { [ownGameKey]: serialize(createSession({ seed: 3 })) });
  await open(page);
  const start = await savedGame(page);
  const own = await play(page, start, 8);
  await button(page, 'Share').click();
  const group = page.getByRole('group', { name: 'Challenge a friend' });
  await page.goto(await copied(button(group, 'Copy link')));
  await expect(page.getByText(`The score to beat is ${own.score}.`)).toBeVisible();
  const further = await play(page, start, 20);
  await expect(page.getByText(`You have beaten ${own.score}!`)).toBeVisible();
  await page.reload();
  await expectPosition(page, further);
  await part(page, 'restart').click();
  await part(page, 'confirm').click();
  await expectPosition(page, start);
  await page.goBack();
  await expectPosition(page, own);
});

test('the replay viewer steps, scrubs, plays and pauses', async ({ page }) => {
  const slider = page.getByRole('slider');
  async function expectMove(move: number) {
    await expect(slider).toHaveValue(String(move));
    await expect.poll(() => readBoard(page)).toEqual(toBoard(positionAt(move)));
  }
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await open(page, replay.link);
  await button(page, 'Step back').click();
  await expectMove(54);
  await button(page, 'First move').click();
  await button(page, 'Step forward').click();
  await page.keyboard.press('ArrowRight');
  await expectMove(2);
  await slider.fill('30');
  await expectMove(30);
  await expect(page.getByRole('definition').first()).toHaveText(String(positionAt(30).score));
  const plot = page.getByRole('img', { name: 'They reach 192 and 64' });
  await plot.click({ position: { x: (await plot.boundingBox())!.width * 0.2, y: 20 } });
  await expectMove(11);

  await button(page, 'Play').click();
  await page.clock.runFor(1100);
  await expectMove(15);
  await button(page, 'Pause').click();
  await page.clock.runFor(1000);
  await expectMove(15);
  await button(page, 'Speed 1×').click();
  await button(page, 'Play').click();
  await page.clock.runFor(5100);
  await expectMove(55);
  await button(page, 'Play').click();
  await expectMove(0);
});

test("playing on from a replay leaves the visitor's game and statistics alone", async ({
  page,
}) => {
  await open(page);
  const own = await play(page, await savedGame(page), 5);
  const stored = await storage(page);
  await open(page, replay.link);
  await page.getByRole('slider').fill('20');
  await button(page, 'Play on from here').click();
  const side = await play(page, positionAt(20), 6);
  await page.reload();
  await expectPosition(page, side);
  await page.goBack();
  await expect(page.getByRole('slider')).toHaveValue('20');
  await page.goForward();
  await expectPosition(page, side);
  await part(page, 'restart').click();
  await part(page, 'confirm').click();
  await expectPosition(page, positionAt(20));
  expect(await storage(page)).toEqual(stored);
  await page.getByRole('link', { name: '2048' }).click();
  await expectPosition(page, own);
});

test('a seed that looks like markup stays text', async ({ page }) => {
  const seed = '<img src=x onerror=alert(1)> 你好';
  await open(page, `#/challenge/0/${serialize(createSession({ seed }))}`);
  await play(page, createGame({ seed }), 2);
  await expect(page.locator('main img')).toHaveCount(0);
});

for (const [locale, column, wayOn] of [
  ['en', 1, 'Go to my game'],
  ['zh-CN', 2, '回到我的对局'],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });
    test('a bad link says what is wrong, and offers a way on', async ({ page }) => {
      const cases = [
        [replay.link.slice(0, -9), 'cut short', '不完整'],
        [replay.link.replace('Jytx', 'Jyty'), 'damaged', '已损坏'],
        [replay.link.replace('g2048-1', 'g2048-7'), 'newer version', '新版本'],
        ['#/play/%E0%A4%A', 'not hold a game', '没有对局'],
        ['#/challenge/12', 'cut short', '不完整'],
        ['#/daily/2026-02-30', 'not a real one', '日期无效'],
        ['#/daily/9999-01-01', 'not begun', '还没有到来'],
        ['#/nowhere', 'no such page', '没有这个页面'],
      ] as const;
      for (const texts of cases) {
        await open(page, texts[0]);
        await expect(page.getByRole('alert')).toContainText(texts[column]);
      }
      await expectNoAxeViolations(page);
      await page.getByRole('link', { name: wayOn }).click();
      await play(page, await savedGame(page), 1);
    });
  });
}

for (const state of ['missing', 'refusing']) {
  test(`with the clipboard ${state}, the link is offered for copying by hand`, async ({ page }) => {
    await page.addInitScript((state) => {
      const refusing = { writeText: () => Promise.reject(new Error('Not allowed.')) };
      Object.defineProperty(navigator, 'clipboard', {
        value: state === 'missing' ? undefined : refusing,
      });
    }, state);
    await open(page, replay.link.replace('replay', 'play'));
    expect(written(await readBoard(page))).toBe(replay.board);
    await button(page, 'Share').click();
    await button(page, 'Copy link').first().click();
    await expect(page.getByLabel('Copy this text yourself')).toHaveValue(
      new RegExp(`${replay.link}$`),
    );
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveAccessibleName('Share');
  });
}
