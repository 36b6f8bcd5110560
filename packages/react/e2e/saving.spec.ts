import {
  createSession,
  legalMoves,
  serialize,
  sessionReducer,
  toBoard,
  type Direction,
} from '@2048/core';
import type { Page } from '@playwright/test';
import {
  boardAfter,
  calls,
  chainBoard,
  circling,
  expect,
  expectBoard,
  expectNoAxeViolations,
  expectPicture,
  nearWin,
  part,
  play,
  press,
  readBoard,
  show,
  test,
} from './support.js';

const options = { seed: 7, storageKey: 'k' };
const gameKey = 'k:4,4,chain,4,2048,0.1:game1:7';

const stored = (page: Page, key: string) => page.evaluate((key) => localStorage.getItem(key), key);
const store = (page: Page, key: string, text: string) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text] as const);
const counter = async (page: Page, name: string) =>
  Number(await part(page, name).getAttribute('data-value'));

async function openTab(page: Page, props: object) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await play(tab, props);
  return tab;
}

test('a reload keeps the game, its history and the best score', async ({ page }) => {
  await play(page, options, circling(12));
  await page.keyboard.press('KeyU');
  const best = await counter(page, 'best');
  expect(best).toBeGreaterThan(0);

  await page.reload();
  await play(page, options);
  await expectPicture(page, boardAfter(options, circling(11)));
  expect(await counter(page, 'best')).toBe(best);
  await part(page, 'redo').click();
  await expectBoard(page, boardAfter(options, circling(12)));
  for (let undone = 0; undone < 12; undone++) await page.keyboard.press('KeyU');
  await expectBoard(page, boardAfter(options));
});

test('closing the tab keeps the last move of a long game', async ({ page }) => {
  const long = { ...options, rules: { rows: 8, columns: 8, target: null } };
  let session = createSession(long);
  const moveOn = (): Direction => {
    const direction = legalMoves(session.game)[session.length % 2]!;
    session = sessionReducer(session, { type: 'move', direction });
    return direction;
  };
  while (session.length < 1500) moveOn();
  await store(page, 'k:8,8,chain,4,,0.1:game1:7', serialize(session));

  const tab = await openTab(page, long);
  // With its timers stopped, only the closing itself can save.
  await tab.evaluate(() => Object.assign(window, { setTimeout: () => 1 }));
  await press(tab, [moveOn(), moveOn()]);
  await tab.close({ runBeforeUnload: true });
  await show(page, long);
  await expectBoard(page, toBoard(session.game));
});

test('each set of rules and each seed keeps its own game', async ({ page }) => {
  const games = [
    options,
    { ...options, seed: 8 },
    { ...options, rules: { merge: 'classic' as const } },
  ];
  for (const [index, game] of games.entries()) await play(page, game, circling(6 + index));
  await page.reload();
  for (const [index, game] of games.entries()) {
    await show(page, game);
    await expectPicture(page, boardAfter(game, circling(6 + index)));
  }
  await show(page, { ...options, rules: { rows: 5 } });
  expect(await counter(page, 'best')).toBe(0);
});

test('a saved win loads with no other game in between and no second onWin', async ({ page }) => {
  const props = { ...options, board: nearWin };
  await play(page, props, ['left']);
  await page.reload();
  await page.evaluate((props) => {
    new MutationObserver(() => {
      if (document.querySelector('[data-value="1024"]')) host.calls.push('flash');
    }).observe(document.body, { childList: true, subtree: true });
    host.serve(host.game(props))();
  }, props);
  await expect(part(page, 'overlay')).toHaveAttribute('data-status', 'won');
  await expectPicture(page, boardAfter(props, ['left']));
  expect(await calls(page)).toEqual([]);
});

const faults = {
  blocked: () => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  },
  missing: () => void Object.defineProperty(window, 'localStorage', { value: null }),
  full: () => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};
for (const [name, breakStorage] of Object.entries(faults)) {
  test(`with storage ${name}, the game plays on and the host is told once`, async ({ page }) => {
    await page.evaluate(breakStorage);
    await play(page, options, circling(6));
    await expectBoard(page, boardAfter(options, circling(6)));
    await expect(part(page, 'notice')).toHaveText(
      name === 'full'
        ? 'This game is not being saved.'
        : 'Saved games could not be loaded, and this game is not being saved.',
    );
    expect((await calls(page)).filter((call) => call !== 'move')).toEqual(['unavailable']);
  });
}

test('saving resumes when there is room again', async ({ page }) => {
  await page.evaluate(faults.full);
  await play(page, options, circling(3));
  await page.evaluate(() => localStorage.clear());
  await press(page, ['up']);
  await expect(part(page, 'notice')).toHaveCount(0);
  await page.reload();
  await show(page, options);
  await expectBoard(page, boardAfter(options, circling(4)));
});

for (const [code, text] of [
  ['unreadable', '{"grid":'],
  ['unreadable', serialize(createSession(options)).slice(0, -3)],
  ['newer-version', 'g2048-9-3-abc-0000000'],
] as const) {
  test(`the save ${text.slice(0, 9)} is kept, and a new game is saved beside it`, async ({
    page,
  }) => {
    await store(page, gameKey, text);
    await play(page, options, circling(4));
    await expect(part(page, 'notice')).toContainText('It is kept');
    expect((await calls(page)).filter((call) => call !== 'move')).toEqual([code]);
    await page.reload();
    await show(page, options);
    await expectBoard(page, boardAfter(options, circling(4)));
    expect(await stored(page, gameKey)).toBe(text);
  });
}

test('two tabs stay in step', async ({ page }) => {
  await play(page, options);
  const tab = await openTab(page, options);
  await press(page, circling(4));
  await expectPicture(tab, boardAfter(options, circling(4)));
  await press(tab, circling(4));
  await expectPicture(page, boardAfter(options, circling(8)));
  expect(await calls(page)).toHaveLength(4);
});

test('a tab that missed the news overwrites nothing', async ({ page }) => {
  await page.evaluate(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
  await play(page, options);
  const tab = await openTab(page, options);
  const arrives = async () =>
    expect.poll(() => stored(page, gameKey)).toBe(await stored(tab, gameKey));

  await press(tab, circling(8));
  await arrives();
  expect(await readBoard(page)).toEqual(boardAfter(options));
  await part(page, 'restart').click();
  await expectBoard(page, boardAfter(options, circling(8)));

  await press(tab, circling(4));
  await arrives();
  const score = await counter(tab, 'score');
  await press(page, ['right']);
  await expectBoard(tab, boardAfter(options, [...circling(8), 'right']));
  await expect(part(tab, 'backup')).toContainText(
    `Another game is kept, with a score of ${score}.`,
  );
  await expectNoAxeViolations(tab);
  await part(tab, 'restore-backup').click();
  await expectBoard(tab, boardAfter(options, circling(12)));
  await part(tab, 'dismiss-backup').click();
  await expect(part(tab, 'board')).toBeFocused();
  await expect(part(tab, 'notice')).toHaveCount(0);
});

test('Restore outlives a stray key, another screen and a reload', async ({ page }) => {
  await play(page, options, circling(12));
  await part(page, 'restart').click();
  await part(page, 'confirm').click();
  await press(page, circling(2));
  await page.evaluate(() => host.render(null));
  await show(page, options);
  await expect(part(page, 'restore')).toBeVisible();
  await page.reload();
  await show(page, options);
  await part(page, 'restore').click();
  await expectBoard(page, boardAfter(options, circling(12)));
});

test('the best score never goes down', async ({ page }) => {
  const props = { ...options, board: chainBoard };
  await play(page, props, ['left']);
  const tab = await openTab(page, props);
  await part(tab, 'restart').click();
  await part(tab, 'confirm').click();
  await expectBoard(page, chainBoard);
  await page.reload();
  await show(page, props);
  expect([await counter(page, 'best'), await counter(tab, 'best')]).toEqual([12, 12]);
});
