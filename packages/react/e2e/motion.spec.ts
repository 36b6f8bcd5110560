import type { Direction } from '@2048/core';
import { createSession, sessionReducer, toBoard } from '@2048/core';
import type { Page, Route } from '@playwright/test';
import {
  arrowKeys,
  boardAfter,
  calls,
  chainBoard,
  circling,
  expect,
  expectPicture,
  nearLoss,
  nearWin,
  paintedBoard,
  part,
  picture,
  play,
  press,
  settle,
  show,
  test,
} from './support.js';

const options = { board: chainBoard, seed: 1 };

/** Makes a move, and holds its animations at their start. Gives when each of them ends, in ms. */
const holdMove = (page: Page, direction: Direction) =>
  part(page, 'board').evaluate(async (board, code) => {
    board.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
    await Promise.resolve();
    return document.getAnimations().map((animation) => {
      animation.pause();
      const effect = animation.effect as KeyframeEffect;
      return { on: effect.target!.className, ends: Number(effect.getComputedTiming().endTime) };
    });
  }, arrowKeys[direction]);

const seek = (page: Page, ms: number) =>
  page.evaluate((ms) => document.getAnimations().forEach((each) => (each.currentTime = ms)), ms);

const lastEnd = (animations: { on: string; ends: number }[]) =>
  Math.max(...animations.filter(({ on }) => on === 'g2048-tile').map(({ ends }) => ends));

/** Makes a move that ends within 500 ms, and gives the painted board for every 10 ms of it. */
async function paintedThroughout(page: Page, direction: Direction) {
  const end = lastEnd(await holdMove(page, direction));
  expect(end).toBeLessThan(500);
  const boards = [];
  for (let ms = 0; ms < end; ms += 10) {
    await seek(page, ms);
    boards.push(await paintedBoard(page));
  }
  return boards;
}

for (const direction of ['left', 'right', 'up', 'down'] as const) {
  test(`a chain plays link by link, ${direction}`, async ({ page }) => {
    const vertical = direction === 'up' || direction === 'down';
    const fromWall = <T>(line: T[]) =>
      ['right', 'down'].includes(direction) ? line.toReversed() : line;
    const line = fromWall([2, 2, 4, 8]);
    const empty = [0, 0, 0, 0];
    const board = vertical ? line.map((value) => [value, 0, 0, 0]) : [line, empty, empty, empty];
    await show(page, { board, seed: 1 });
    const seen = (await paintedThroughout(page, direction)).map((painted) =>
      fromWall(vertical ? painted.map((row) => row[0]!) : painted[0]!).join(' '),
    );
    await expect(page.locator('.g2048-chain')).toHaveText('×3');
    const stages = ['2 2 4 8', '4 4 8 0', '8 8 0 0', '16 0 0 0'];
    expect([...new Set(seen)].filter((stage) => stages.includes(stage))).toEqual(stages);
  });
}

test('a chain that begins away from the wall folds toward it', async ({ page }) => {
  await show(page, { board: picture('8 2 2 4 / . . . . / . . . . / . . . .'), seed: 1 });
  const seen = await paintedThroughout(page, 'left');
  const stages = ['8 2 2 4', '8 4 4 0', '8 8 0 0', '16 0 0 0'];
  const lines = new Set(seen.map((board) => board[0]!.join(' ')));
  expect([...lines].filter((line) => stages.includes(line))).toEqual(stages);
});

test('a chain folds against an obstacle, and nothing passes over it', async ({ page }) => {
  const board = picture('. . 2 2 4 8 / . . . . . .');
  await show(page, { board, rules: { obstacles: [{ row: 0, column: 1 }] }, seed: 1 });
  const seen = (await paintedThroughout(page, 'left')).map(([row]) => row!.slice(1).join(' '));
  const stages = ['0 2 2 4 8', '0 4 4 8 0', '0 8 8 0 0', '0 16 0 0 0'];
  expect([...new Set(seen)].filter((line) => stages.includes(line))).toEqual(stages);
  expect(seen.filter((line) => !line.startsWith('0'))).toEqual([]);
});

test('every frame of a chain shows one of its stages, with nothing hidden below', async ({
  page,
}) => {
  await show(page, { board: picture('2 2 4 8 / . . . . / . . . . / . . . .'), seed: 1 });
  const end = lastEnd(await holdMove(page, 'left'));
  const frames = await page.evaluate((end) => {
    // The youngest is the new tile, which may be anywhere.
    const tiles = [...document.querySelectorAll<HTMLElement>('.g2048-tile')].slice(0, -1);
    return Array.from({ length: end + 50 }, (_, ms) => {
      for (const animation of document.getAnimations()) animation.currentTime = ms;
      return tiles
        .filter((tile) => tile.getBoundingClientRect().width > 0)
        .map((tile) => Number(tile.textContent))
        .sort((a, b) => a - b)
        .join(' ');
    });
  }, end);
  const stages = frames.filter((frame, at) => frame !== frames[at - 1]);
  expect(stages).toEqual(['2 2 4 8', '4 4 8', '8 8', '16']);
});

test('a plain move takes about 150 ms, or what the host asks for', async ({ page }) => {
  const board = picture('. 2 2 . / . . . 4');
  await show(page, { board, seed: 1 });
  const animations = await holdMove(page, 'left');
  expect(lastEnd(animations)).toBeGreaterThan(130);
  expect(lastEnd(animations)).toBeLessThanOrEqual(150);
  await expect(page.locator('.g2048-points')).toHaveAttribute('data-points', '+4');
  expect(animations.map(({ on }) => on)).toContain('g2048-points');

  await show(page, { board, seed: 2, animation: { durationMs: 600 } });
  expect(lastEnd(await holdMove(page, 'left'))).toBeGreaterThan(580);
});

test('the longest chain stays brisk', async ({ page }) => {
  await show(page, { board: picture('2 2 4 8 16 32 64 128 / . . . . . . . .') });
  expect(lastEnd(await holdMove(page, 'left'))).toBeLessThan(600);
  await expect(page.locator('.g2048-chain')).toHaveText('×7');
});

test('the overlay fades in', async ({ page }) => {
  await show(page, { board: nearWin });
  await holdMove(page, 'left');
  await expect(part(page, 'overlay')).toHaveCSS('opacity', '0');
  await page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
  await expect(part(page, 'overlay')).toHaveCSS('opacity', '1');
});

test('a blocked move shows nothing', async ({ page }) => {
  await show(page, options);
  expect(await holdMove(page, 'up')).toEqual([]);
});

test('animation={false} and reduced motion show the result at once', async ({ page }) => {
  await show(page, { ...options, animation: false });
  expect(await holdMove(page, 'left')).toEqual([]);
  await expectPicture(page, boardAfter(options, ['left']));

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await show(page, { board: nearWin, seed: 1 });
  expect(await holdMove(page, 'left')).toEqual([]);
  await expectPicture(page, boardAfter({ board: nearWin, seed: 1 }, ['left']));
});

test.describe('the animations are a chunk of their own', () => {
  const chunk = /\/player-[^/]*\.js$/;

  test('which is fetched once something may move', async ({ page }) => {
    const fetched: string[] = [];
    await page.route(chunk, (route) => (fetched.push(route.request().url()), route.continue()));
    await page.reload();
    await play(page, { ...options, animation: false }, ['left']);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await play(page, options, ['down']);
    await expectPicture(page, boardAfter(options, ['left', 'down']));
    expect(fetched).toEqual([]);

    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await press(page, ['right']);
    await expect.poll(() => fetched).toHaveLength(1);
    await page.evaluate(() => host.loadPlayer());
    expect(await holdMove(page, 'up')).not.toEqual([]);
  });

  test('and before it comes, or if it fails, a move just shows', async ({ page, complaints }) => {
    const held: Route[] = [];
    await page.route(chunk, (route) => void held.push(route));
    await page.reload();
    await play(page, options);
    expect(await holdMove(page, 'left')).toEqual([]);
    await expectPicture(page, boardAfter(options, ['left']));

    await expect.poll(() => held).toHaveLength(1);
    await held[0]!.abort();
    await expect.poll(() => complaints).toEqual([expect.stringContaining('Failed to load')]);
    complaints.length = 0;
    await press(page, ['down']);
    await expectPicture(page, boardAfter(options, ['left', 'down']));
  });
});

test('a key in mid-animation takes effect at once', async ({ page }) => {
  await play(page, options);
  await holdMove(page, 'left');
  await seek(page, 200);
  await press(page, ['down']);
  await expectPicture(page, boardAfter(options, ['left', 'down']));
});

test('custom faces are animated, and a tile that stays does not render again', async ({ page }) => {
  await page.evaluate((board) => {
    const renderTile = ({ value }: { value: number }) => (
      host.calls.push(`${value}`),
      `<${value}>`
    );
    host.render(host.game({ board, renderTile }));
    host.calls.length = 0;
  }, picture('64 32 . . / . . . 8'));
  expect((await holdMove(page, 'left')).filter(({ on }) => on === 'g2048-tile')).toHaveLength(2);
  await expect(page.getByText('<8>')).toHaveCount(1);
  expect(await calls(page)).toContain('8');
  expect((await calls(page)).filter((call) => call === '64' || call === '32')).toEqual([]);
});

test('no mix of moves, undo, restart, resizing and hiding leaves a ghost', async ({ page }) => {
  const start = { seed: 3, rules: { rows: 3, columns: 4, target: null } };
  let session = createSession(start);
  await page.evaluate((start) => {
    function Scene() {
      const game = host.useGame(start);
      Object.assign(window, { act: game.dispatch });
      return host.h(host.Game2048, { game });
    }
    host.render(host.h(Scene));
  }, start);

  let dice = 1;
  const roll = (bound: number) => (dice = (dice * 48271) % 2147483647) % bound;
  for (let step = 1; step <= 200; step++) {
    const kind = roll(20);
    const type = kind < 3 ? 'undo' : kind < 5 ? 'redo' : kind < 6 ? 'restart' : 'move';
    const action = { type, direction: circling(4)[roll(4)]! } as const;
    session = sessionReducer(session, action);
    await page.evaluate(
      ([action, hidden, width, ms]) => {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        Reflect.get(window, 'act')(action);
        document.getElementById('app')!.style.width = `${width}px`;
        return new Promise((resolve) => setTimeout(resolve, ms));
      },
      [action, roll(8) === 0, 240 + roll(260), roll(3) * 30] as const,
    );
    if (step % 10 === 0) await expectPicture(page, toBoard(session.game));
  }
});

test('unmounting in mid-animation leaves no animation and no timer', async ({ page }) => {
  await play(page, { ...options, storageKey: 'k', keyboard: 'page' });
  await settle(page);
  const left = await page.evaluate(async () => {
    const timers = new Set<number>();
    const animations: Animation[] = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
      return animations[animations.push(animate.apply(this, given)) - 1]!;
    };
    let lastId = 0;
    Object.assign(window, {
      setTimeout: () => (timers.add(++lastId), lastId),
      clearTimeout: (id: number) => timers.delete(id),
    });
    dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowLeft' }));
    await Promise.resolve();
    const count = () => [
      timers.size,
      animations.filter((each) => each.playState === 'running').length,
    ];
    const during = count();
    host.render(null);
    dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowDown' }));
    return { during: during.map(Boolean), after: count() };
  });
  expect(left).toEqual({ during: [true, true], after: [0, 0] });
  expect(await calls(page)).toEqual(['move']);
});

test('turning animation on after a chain brings back no merged tile', async ({ page }) => {
  await play(page, { ...options, animation: false }, ['left']);
  await show(page, options);
  await expectPicture(page, boardAfter(options, ['left']));
});

test('until the overlay can be seen, it cannot be pressed', async ({ page }) => {
  await show(page, { board: nearLoss });
  await holdMove(page, 'left');
  const { x, y } = (await part(part(page, 'overlay'), 'restart').boundingBox())!;
  await page.mouse.click(x + 20, y + 20);
  await expect(part(page, 'root')).toHaveAttribute('data-status', 'lost');
  await page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
  await page.mouse.click(x + 20, y + 20);
  await expect(part(page, 'root')).toHaveAttribute('data-status', 'playing');
});
