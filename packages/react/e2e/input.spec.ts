import type { Locator, Page } from '@playwright/test';
import {
  addStyle,
  boardAfter,
  calls,
  chainBoard,
  circling,
  expect,
  expectBoard,
  expectPicture,
  nearLoss,
  part,
  play,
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

test('WASD and HJKL move', async ({ page }) => {
  await play(page, { seed });
  for (const letter of 'ASDWHJLK') await page.keyboard.press(`Key${letter}`);
  await expectBoard(page, boardAfter({ seed }, circling(8)));
});

test('letter keys go by their place, whatever the layout', async ({ page }) => {
  await play(page, { seed });
  const cdp = await page.context().newCDPSession(page);
  // French, Russian, Dvorak and French again.
  for (const [code, key] of [
    ['KeyA', 'q'],
    ['KeyS', 'ы'],
    ['KeyD', 'e'],
    ['KeyW', 'z'],
    ['KeyQ', 'a'],
  ]) {
    await cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key });
  }
  await expectBoard(page, boardAfter({ seed }, round));
});

test('a host remaps keys, drops them, or turns them off', async ({ page }) => {
  await play(page, { seed, keys: { left: ['KeyD'], down: [] } }, ['left', 'down']);
  await expectBoard(page, boardAfter({ seed }));
  await page.keyboard.press('KeyD');
  await expectBoard(page, boardAfter({ seed }, ['left']));
  await play(page, { seed, keyboard: false }, round);
  await play(page, { seed, readOnly: true, keyboard: 'page' }, round);
  await expectBoard(page, boardAfter({ seed }, ['left']));
});

test('200 keys at 5 ms all count, and the picture ends equal to the state', async ({ page }) => {
  const options = { seed, rules: { rows: 6, columns: 6 } };
  await play(page, options);
  const cdp = await page.context().newCDPSession(page);
  const sent = [];
  for (const direction of circling(200)) {
    const code = `Arrow${direction[0]!.toUpperCase()}${direction.slice(1)}`;
    // Not awaited, so that a busy page cannot slow the keys down.
    sent.push(cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key: code }));
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  await Promise.all(sent);
  await expectPicture(page, boardAfter(options, circling(200)));
});

test('keys count only in the game, unless the host gives it the page', async ({ page }) => {
  await show(page, { seed });
  await press(page, round);
  expect(await calls(page)).toEqual([]);
  await show(page, { seed, keyboard: 'page' });
  await press(page, round);
  await part(page, 'board').focus();
  await press(page, round);
  await expectBoard(page, boardAfter({ seed }, circling(8)));
});

test('fields and widgets keep their keys, beside the game and inside it', async ({ page }) => {
  await page.evaluate(() => {
    const { h, game, render } = host;
    const fields = (key: string) =>
      h(
        'div',
        { key, className: 'fields' },
        h('input'),
        h('textarea'),
        h('select', null, h('option', null, 'a'), h('option', null, 'b')),
        h('input', { type: 'range' }),
        h('input', { type: 'radio' }),
        h('div', { contentEditable: true }),
        h('div', { role: 'slider', tabIndex: 0 }),
      );
    render(
      h(
        'div',
        null,
        fields('beside'),
        game({ seed: 7, keyboard: 'page', children: fields('inside') }),
      ),
    );
    const shadow = document.body.appendChild(document.createElement('div'));
    shadow.attachShadow({ mode: 'open' }).innerHTML = '<p class="fields"><input></p>';
  });
  const fields = await page.locator('.fields > *').all();
  expect(fields).toHaveLength(15);
  for (const field of fields) {
    await field.focus();
    await page.keyboard.type('wasd');
    await press(page, round);
  }
  expect(await calls(page)).toEqual([]);
  await expect(page.locator('textarea').last()).toHaveValue('wasd');
});

test('shortcuts and Tab stay with the page', async ({ page }) => {
  await play(page, { seed, keyboard: 'page' });
  await page.evaluate(() =>
    addEventListener('keydown', (event) => event.defaultPrevented && host.calls.push(event.code)),
  );
  for (const modifier of ['Control', 'Alt', 'Meta', 'Shift']) {
    for (const key of ['ArrowDown', 'KeyA']) await page.keyboard.press(`${modifier}+${key}`);
  }
  await page.keyboard.press('Tab');
  await expect(part(page, 'restart')).toBeFocused();
  expect(await calls(page)).toEqual([]);
});

test("the page does not scroll on the game's keys, blocked or after the end", async ({ page }) => {
  await addStyle(page, 'body { height: 3000px }');
  await page.evaluate(() =>
    addEventListener('keydown', (event) => event.defaultPrevented || host.calls.push('unhandled')),
  );
  await play(page, { board: nearLoss }, ['down', 'left', 'down', 'down']);
  await expect(part(page, 'overlay')).toBeVisible();
  expect(await calls(page)).toEqual(['move', 'lose']);
  expect(await scrolled(page)).toBe(0);
});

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
});

test('a custom face can be clicked, and an image in it can be swiped', async ({ page }) => {
  await page.evaluate((board) => {
    const src = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"/>`;
    const onClick = () => host.calls.push('click');
    host.render(
      host.game({ board, renderTile: () => host.h('p', { onClick }, host.h('img', { src })) }),
    );
  }, chainBoard);
  await page.mouse.click(...(await middleOf(part(page, 'tile').last())));
  const [x, y] = await middleOf(part(page, 'tile').first());
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 60 });
  await page.mouse.up();
  expect((await calls(page)).slice(0, 2)).toEqual(['click', 'move']);
});

test('a hidden game takes no keys from the page', async ({ page }) => {
  await show(page, { seed, keyboard: 'page', hidden: true });
  await press(page, round);
  expect(await calls(page)).toEqual([]);
});
