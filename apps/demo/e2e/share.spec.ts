import {
  createGame,
  createSession,
  legalMoves,
  serialize,
  sessionReducer,
  toBoard,
} from '@2048/core';
import { recorded, written } from '../test/recorded.js';
import {
  button,
  copied,
  expect,
  expectNoAxeViolations,
  expectPosition,
  onDesktopOnly,
  open,
  ownGameKey,
  part,
  play,
  preload,
  readBoard,
  savedGame,
  test,
} from './support.js';

const { replay } = recorded.links;

onDesktopOnly();

test('a copied link shows the game as it was played, in another tab', async ({
  page,
  context,
  site,
}) => {
  await open(page);
  const state = await play(page, await savedGame(page), 8);
  await play(page, state, 1);
  await part(page, 'undo').click();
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
  await expect(page.getByText(`You have beaten ${own.score} with ${further.score}!`)).toBeVisible();
  await page.reload();
  await expectPosition(page, further);
  await part(page, 'restart').click();
  await part(page, 'confirm').click();
  await expectPosition(page, start);
  await page.goBack();
  await expectPosition(page, own);
});

test('Share says when a link is too long for chat apps', async ({ page }) => {
  let session = createSession({ seed: 5, rules: { rows: 8, columns: 8, target: null } });
  const offer = page.getByRole('group', { name: 'This game' });
  for (const moves of [100, 7000]) {
    for (let move = session.cursor; move < moves; move++) {
      const legal = legalMoves(session.game);
      session = sessionReducer(session, { type: 'move', direction: legal[move % legal.length]! });
    }
    await open(page, `#/play/${serialize(session)}`);
    await button(page, 'Share').click();
    const { length } = await offer.getByRole('textbox').inputValue();
    const warning = `At ${length.toLocaleString('en')} characters, this is too long`;
    await expect(offer).toContainText('Every move is in the link');
    await expect(page.getByText(warning)).toHaveCount(moves > 100 ? 1 : 0);
  }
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
        [`${replay.link.slice(0, -9)} have a look at this`, 'cut short', '不完整'],
        ['#/daily/2026-12', 'cut short', '不完整'],
        ['#/chall', 'cut short', '不完整'],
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
    await button(page, 'Copy link').last().click();
    await expect(page.getByLabel('Copy this text yourself')).toHaveValue(
      new RegExp(`${replay.link}$`),
    );
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveAccessibleName('Share');
  });
}
