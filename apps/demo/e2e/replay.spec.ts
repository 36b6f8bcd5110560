import { createSession, serialize, sessionReducer, slide, toBoard, type Session } from '@2048/core';
import { createExactSolver, reviewGame, type MoveReview } from '@2048/core/solver';
import type { Page } from '@playwright/test';
import { readGame } from '../src/data/links/game-links.js';
import { readRoute } from '../src/data/links/routes.js';
import { rulesOf } from '../src/data/modes.js';
import { findingsOf } from '../src/screens/replay/findings.js';
import { playOut } from '../test/games.js';
import { fromPicture } from '../test/positions.js';
import { recorded } from '../test/recorded.js';
import {
  button,
  expect,
  expectNoAxeViolations,
  expectPosition,
  expectTranslatable,
  moveCount,
  numbersUnder,
  onDesktopOnly,
  open,
  ownGameKey,
  part,
  play,
  readBoard,
  savedGame,
  storage,
  test,
  translatePage,
} from './support.js';

const { replay } = recorded.links;
// It ends in three blunders in a row, whose marks must stand apart.
const lostGame = playOut({ seed: 14 });
const lost = lostGame.at(-1)!;
const slider = (page: Page) => page.getByRole('slider');
const summary = (page: Page) => page.locator('.review-note strong');
const remark = (page: Page) => page.locator('.review-note p');
const isSlip = ({ verdict }: { verdict: string }) => ['mistake', 'blunder'].includes(verdict);

function recordedAt(move: number): Session {
  const linked = readGame(readRoute(replay.link).detail);
  if (!linked.ok) throw new Error(linked.error.message);
  return sessionReducer(linked.value, { type: 'seek', move });
}

test('a review opens at the turning point, explains it, and leads on to another try', async ({
  page,
}) => {
  const slips = [...reviewGame(lost)].filter(isSlip);
  const { costliest } = findingsOf(slips);
  const positionBefore = ({ move }: MoveReview) => lostGame[move - 2]!.game;
  async function expectExplained(slip: MoveReview) {
    const before = toBoard(positionBefore(slip));
    await expect(slider(page)).toHaveValue(String(slip.move - 1));
    const board = (name: RegExp) => readBoard(page.getByRole('figure', { name }));
    await expect.poll(() => board(/^Played/)).toEqual(slide(before, slip.played).board);
    expect(await board(/^Better/)).toEqual(slide(before, slip.best).board);
    await expect(remark(page)).toHaveText(/loses about \d+ more games in 100/);
  }

  expect(slips.length).toBeGreaterThan(1);
  await open(page, `#/replay/${serialize(lost)}`);
  await button(page, 'Review').click();
  await expect(summary(page)).toHaveText(new RegExp(`(mistake|blunder)s? in ${lost.length} moves`));
  await expectExplained(costliest!);
  await expectNoAxeViolations(page);
  await expectTranslatable(page);

  await button(page, 'Hide').click();
  await expect(part(page, 'board')).toHaveCount(1);
  expect(await readBoard(page)).toEqual(toBoard(positionBefore(costliest!)));
  const arrow = (hasText: string) => page.locator('.move-arrow', { hasText });
  await expect(arrow('Played')).toHaveAttribute('data-direction', costliest!.played);
  await expect(arrow('Better')).toHaveAttribute('data-direction', costliest!.best);

  await page.setViewportSize({ width: 320, height: 568 });
  await expect(page.locator('.plot-mark')).toHaveCount(slips.length);
  for (const [index, slip] of slips.entries()) {
    const { x, y, width, height } = (await page.locator('.plot-mark').nth(index).boundingBox())!;
    await page.mouse.click(x + width / 2, y + height / 2);
    await expectExplained(slip);
  }
  await expect(button(page, 'Last move')).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(button(page, 'Last move')).toBeInViewport({ ratio: 1 });

  await button(page, 'Next mistake').click();
  await page.reload();
  await button(page, 'Why?').click();
  await expectExplained(slips[0]!);
  await button(page, `Turning point: move ${costliest!.move}`).click();
  await button(page, 'Try again from here').click();
  await play(page, positionBefore(costliest!), 2);
});

test("a review's arrows cover no digit, on any board", async ({ page, isMobile }) => {
  if (isMobile) await page.setViewportSize({ width: 320, height: 568 });
  for (const size of [3, 4, 5, 8]) {
    const board = Array.from({ length: size }, (_, row) =>
      Array.from({ length: size }, (_, column) => 2 ** (4 + ((row * 3 + column) % 7))),
    );
    board[1]![1] = 0;
    const start = createSession({ board, rules: { target: null }, seed: 1 });
    for (const direction of ['up', 'down', 'left', 'right'] as const) {
      await open(page, `#/review/${serialize(sessionReducer(start, { type: 'move', direction }))}`);
      await expect(summary(page)).toHaveText(/in 1 move|match the solver/);
      await slider(page).fill('0');
      const arrows = page.locator('.move-arrow');
      await expect(arrows.first()).toHaveAttribute('data-direction', direction);
      await expect
        .poll(() => numbersUnder(arrows), { message: `${direction} on ${size}×${size}` })
        .toEqual([]);
    }
  }
});

test.describe(() => {
  onDesktopOnly();

  test('on 3×3 a review gives the true chance of winning, and praises perfect play', async ({
    page,
  }) => {
    const rules = rulesOf({ merge: 'chain', size: 3 });
    const solver = createExactSolver(rules)!;
    const sessions = [createSession({ rules, seed: 1 })];
    for (let move = 0; move < 60; move++) {
      const [best] = solver.evaluateMoves(sessions[move]!.game);
      sessions.push(sessionReducer(sessions[move]!, { type: 'move', direction: best!.direction }));
    }
    await open(page, `#/review/${serialize(sessions[60]!)}`);
    await expect(summary(page)).toHaveText('Well played: no mistakes in 60 moves!', {
      timeout: 90_000,
    });
    for (const move of [0, 45]) {
      await slider(page).fill(String(move));
      const chance = Math.round(solver.winChance(sessions[move]!.game) * 1000) / 10;
      await expect(page.locator('.timeline dl')).toContainText(`Chance to win${chance}%`);
    }

    const careless = playOut({ seed: 2, rules }).at(-1)!;
    const slip = [...reviewGame(careless)].find(isSlip)!;
    await open(page, `#/review/${serialize(careless)}`);
    await expect(button(page, /^Turning point/)).toBeVisible({ timeout: 90_000 });
    await slider(page).fill(String(slip.move - 1));
    const [left, offered] = [slip.played, slip.best].map((direction) => {
      const { value } = slip.values.find((each) => each.direction === direction)!;
      return `${Math.round(value * 1000) / 10}%`;
    });
    await expect(remark(page)).toHaveText(new RegExp(`is ${left} after \\w+, ${offered} after`));

    const wide = playOut({ seed: 1, rules: { rows: 8, columns: 8, target: 64 } }).at(-1)!;
    await open(page, `#/review/${serialize(wide)}`);
    await expect(summary(page)).toHaveText(/\d+% of moves match the solver/);
    await expect(page.locator('.review-note')).toContainText('cannot be told');
  });

  test('a level shows its moves left, its obstacles and a missed win', async ({ page }) => {
    const start = fromPicture('. . . . / . # . . / 8 8 16 . / . . . .', {
      target: 32,
      moveLimit: 1,
    });
    await open(
      page,
      `#/review/${serialize(sessionReducer(start, { type: 'move', direction: 'up' }))}`,
    );
    await button(page, 'First move').click();
    await expect(page.locator('hgroup')).toContainText('1 move left');
    await expect(remark(page)).toHaveText(/Up missed a win with (Left|Right)\./);
    await button(page, 'Why?').click();
    await expect(page.locator('.explanation > p')).toContainText('wins the game at once');
    await expect(part(page, 'obstacle')).toHaveCount(3);
  });

  test('the viewer steps, scrubs, plays and pauses, under page translation too', async ({
    page,
  }) => {
    async function expectMove(move: number) {
      await expect(slider(page)).toHaveValue(String(move));
      await expect(page.getByRole('definition').last()).toHaveText(`${move}/55`);
      await expect.poll(() => readBoard(page)).toEqual(toBoard(recordedAt(move).game));
    }
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await open(page, replay.link);
    await translatePage(page);
    await page.keyboard.press(' ');
    await expectMove(0);
    await page.clock.runFor(600);
    await expectMove(2);
    await button(page, 'Last move').click();
    await button(page, 'Step back').click();
    await expectMove(54);
    await button(page, 'First move').click();
    await button(page, 'Step forward').click();
    await page.keyboard.press('ArrowRight');
    await expectMove(2);
    await slider(page).fill('30');
    await expectMove(30);
    await expect(page.getByRole('definition').first()).toHaveText(
      String(recordedAt(30).game.score),
    );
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

    // The first release put undone moves in a link.
    await open(page, `#/replay/${serialize(recordedAt(50))}`);
    await expectMove(50);
    await button(page, 'Play').click();
    await expectMove(0);
  });

  test("a side game outlasts reloads, and leaves the visitor's own alone", async ({ page }) => {
    await open(page);
    const own = await play(page, await savedGame(page), 5);
    await open(page, replay.link);
    await slider(page).fill('20');
    // The journal empties by itself, as its records reach the database.
    const items = Object.entries(await storage(page));
    const stored = Object.fromEntries(items.filter(([key]) => key !== 'g2048-site:journal'));
    expect(stored).toHaveProperty([ownGameKey]);
    await button(page, 'Play on from here').click();
    const side = await play(page, recordedAt(20).game, 6);
    await page.evaluate(() => location.assign(location.href));
    await page.reload();
    await expectPosition(page, side);
    await page.goBack();
    await expect(slider(page)).toHaveValue('20');
    await page.goForward();
    await expectPosition(page, side);
    await page.goto(page.url());
    await page.reload();
    await expectPosition(page, side);
    await button(page, 'Replay').click();
    await expect(page.locator('hgroup')).toHaveText('ReplayChain 4×4');
    await page.goBack();
    await part(page, 'restart').click();
    await part(page, 'confirm').click();
    await expectPosition(page, recordedAt(20).game);
    expect(await storage(page)).toMatchObject(stored);
    await page.getByRole('link', { name: '2048' }).click();
    await expectPosition(page, own);
  });

  test('from a lost position, play goes on a move earlier', async ({ page }) => {
    await open(page, `#/replay/${serialize(lost)}`);
    await button(page, 'Step back').press('Enter');
    await expect(slider(page)).toHaveValue(String(lost.length - 1));
    await expect(button(page, 'Step back')).toBeFocused();
    await page.keyboard.press('End');
    await button(page, 'Retake the last move').click();
    await expectPosition(page, lostGame.at(-2)!.game);
    await open(page, `#/play/${serialize(lost)}`);
    await expect(moveCount(page)).toHaveText(String(lost.length - 1));
    await expect(part(page, 'overlay')).toBeHidden();
  });
});
