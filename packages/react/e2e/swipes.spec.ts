import type { Locator, Page } from '@playwright/test';
import {
  addStyle,
  boardAfter,
  calls,
  chainBoard,
  expect,
  expectBoard,
  part,
  press,
  show,
  test,
  touchSwipe,
} from './support.js';

const seed = 7;
const round = ['left', 'down', 'right', 'up'] as const;
const scrolled = (page: Page) => page.evaluate(() => scrollY);

async function middleOf(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

/** Presses the mouse on `target`, and takes it through offsets from there. It stays pressed. */
async function drag(target: Locator, ...offsets: [right: number, down: number][]) {
  const { mouse } = target.page();
  const [x, y] = await middleOf(target);
  await mouse.move(x, y);
  await mouse.down();
  for (const [right, down] of offsets) await mouse.move(x + right, y + down, { steps: 3 });
}

for (const pointerType of ['mouse', 'pen'] as const) {
  test(`a swipe by ${pointerType} moves once, and a click does not`, async ({ page }) => {
    await show(page, { seed });
    const cdp = await page.context().newCDPSession(page);
    const send = (
      type: 'mousePressed' | 'mouseMoved' | 'mouseReleased',
      right: number,
      down: number,
    ) =>
      cdp.send('Input.dispatchMouseEvent', {
        type,
        x: 250 + right,
        y: 350 + down,
        button: 'left',
        clickCount: 1,
        pointerType,
      });
    for (const [right, down] of [
      [-90, 10],
      [5, 90],
      [4, 3],
      [400, 0],
      [0, -90],
    ] as const) {
      await send('mousePressed', 0, 0);
      await send('mouseMoved', right / 2, down / 2);
      await send('mouseMoved', right, down);
      await send('mouseReleased', right, down);
    }
    await expectBoard(page, boardAfter({ seed }, round));
    expect(await page.evaluate(() => String(getSelection()))).toBe('');
  });
}

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });
  test.beforeEach(({ page }) => addStyle(page, 'body { height: 3000px }'));

  test('a swipe moves, and the page stays', async ({ page }) => {
    await show(page, { seed });
    for (const [right, down] of [
      [-120, 0],
      [0, 120],
      [120, 0],
      [0, -120],
    ] as const) {
      await touchSwipe(part(page, 'board'), right, down);
    }
    await expectBoard(page, boardAfter({ seed }, round));
    expect(await scrolled(page)).toBe(0);
  });

  test('swipe={false} lets a touch scroll', async ({ page }) => {
    await show(page, { board: chainBoard, swipe: false });
    await touchSwipe(part(page, 'board'), -120, 0);
    await touchSwipe(part(page, 'board'), 0, -120);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    await expectBoard(page, chainBoard);
  });

  test('the direction buttons move', async ({ page }) => {
    await page.evaluate(() =>
      host.render(host.game({ seed: 7, children: host.h(host.GameArrows) })),
    );
    for (const direction of round) await part(page, direction).tap();
    await expectBoard(page, boardAfter({ seed }, round));
  });

  test('two or three fingers make no move, and the next swipe does', async ({ page }) => {
    await show(page, { seed });
    const cdp = await page.context().newCDPSession(page);
    const [x, y] = await middleOf(part(page, 'board'));
    const fingers = (count: number, right: number) =>
      Array.from({ length: count }, (_, id) => ({ id, x: x + right, y: y + id * 40 }));
    // Or the browser would take the fingers for a pinch, and cancel them itself.
    await addStyle(page, '.g2048-board { touch-action: none !important }');
    for (const count of [2, 3, 1]) {
      expect(await calls(page)).toEqual([]);
      for (let down = 1; down <= count; down++) {
        const touchPoints = fingers(down, 0);
        await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      }
      for (const right of [-40, -80, -120]) {
        const touchPoints = fingers(count, right);
        await cdp.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
      }
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await expectBoard(page, boardAfter({ seed }, ['left']));
  });

  test('a swipe gives the board the focus, with no ring', async ({ page }) => {
    await show(page, { seed });
    await touchSwipe(part(page, 'board'), -120, 0);
    await expect(part(page, 'board')).toBeFocused();
    await expect(page.locator(':focus-visible')).toHaveCount(0);
    await press(page, ['down']);
    await expectBoard(page, boardAfter({ seed }, ['left', 'down']));
  });

  for (const swipe of [true, 'root']) {
    test(`with swipe=${swipe}, a tap just after a flick presses its button`, async ({ page }) => {
      await show(page, { seed, swipe });
      const cdp = await page.context().newCDPSession(page);
      const [x, y] = await middleOf(part(page, 'board'));
      const start = Date.now() / 1000;
      const types = ['touchStart', ...Array(6).fill('touchMove'), 'touchEnd'];
      await Promise.all(
        types.map((type, step) =>
          cdp.send('Input.dispatchTouchEvent', {
            type,
            // The stamps give the finger its speed, however slow the machine is.
            timestamp: start + step * 0.008,
            // The first step is too long for Chromium's tap, and too short for our swipe.
            touchPoints: type === 'touchEnd' ? [] : [{ x, y: y + step * 16.5 }],
          }),
        ),
      );
      await expectBoard(page, boardAfter({ seed }, ['down']));
      await part(page, 'undo').tap();
      await expectBoard(page, boardAfter({ seed }));
    });
  }

  test('swipe="root" starts on the score or a button, and a tap still presses', async ({
    page,
  }) => {
    await show(page, { seed, swipe: 'root' });
    await touchSwipe(part(page, 'board'), -120, 0);
    await touchSwipe(part(page, 'score'), 0, 120);
    await touchSwipe(part(page, 'undo'), 120, 0);
    await touchSwipe(part(page, 'restart'), 0, -120);
    await expectBoard(page, boardAfter({ seed }, round));
    expect(await scrolled(page)).toBe(0);
    await part(page, 'undo').tap();
    await expectBoard(page, boardAfter({ seed }, round.slice(0, 3)));
  });
});

test('a swipe goes where it leads, not where it hooked, and a short one counts', async ({
  page,
}) => {
  await show(page, { seed });
  await drag(part(page, 'board'), [5, -35], [-150, -30]);
  // A long one does not wait for the finger to lift.
  await expectBoard(page, boardAfter({ seed }, ['left']));
  await page.mouse.up();
  await drag(part(page, 'board'), [0, -30], [10, 150]);
  await page.mouse.up();
  await drag(part(page, 'board'), [25, 5]);
  await page.mouse.up();
  await expectBoard(page, boardAfter({ seed }, ['left', 'down', 'right']));
});

test('a custom face can be clicked, and a drag on its image only swipes', async ({ page }) => {
  await page.evaluate((board) => {
    const src = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"/>`;
    const onClick = () => host.calls.push('click');
    host.render(
      host.game({ board, renderTile: () => host.h('p', { onClick }, host.h('img', { src })) }),
    );
  }, chainBoard);
  const tile = part(page, 'tile').last();
  // Up is blocked, so the tile is still there to be clicked.
  await drag(tile, [0, -25]);
  await page.mouse.up();
  await page.mouse.click(...(await middleOf(tile)));
  await drag(tile, [-200, 0]);
  await page.mouse.up();
  expect(await calls(page)).toEqual(['click', 'move']);
});

test('a drag ends when input does, and a hover after it moves nothing', async ({ page }) => {
  for (const pause of [{ readOnly: true }, { disabled: true }, { swipe: false }]) {
    await show(page, { seed });
    await drag(part(page, 'board'), [-5, 0]);
    await show(page, { seed, ...pause });
    await page.mouse.up();
    await drag(part(page, 'board'), [-100, 0]);
    await page.mouse.up();
    await show(page, { seed });
    await part(page, 'board').hover({ position: { x: 20, y: 200 } });
  }
  expect(await calls(page)).toEqual([]);
});

test('with swipe="root" a mouse drags over buttons and links, but not sliders', async ({
  page,
}) => {
  await page.evaluate(() => {
    const { h } = host;
    const extras = h('p', null, h('a', { href: '#away' }, 'Away'), h('input', { type: 'range' }));
    host.render(host.game({ seed: 7, swipe: 'root', children: extras, style: { width: 300 } }));
  });
  await drag(part(page, 'restart'), [-25, 0]);
  await page.mouse.up();
  await drag(page.getByRole('link'), [0, 10], [0, 100]);
  await page.mouse.up();
  await drag(page.getByRole('slider'), [100, 0]);
  await page.mouse.up();
  await expect(page.getByRole('slider')).toHaveValue('100');
  await expectBoard(page, boardAfter({ seed }, ['left', 'down']));
  await expect(part(page, 'prompt')).toHaveCount(0);
  expect(await page.evaluate(() => location.hash + getSelection())).toBe('');
});
