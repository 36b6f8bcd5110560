import type { Page } from '@playwright/test';
import {
  addStyle,
  boardAfter,
  calls,
  circling,
  expect,
  expectBoard,
  expectPicture,
  nearLoss,
  nearWin,
  part,
  play,
  press,
  show,
  test,
} from './support.js';

const seed = 7;
const round = ['left', 'down', 'right', 'up'] as const;
const scrolled = (page: Page) => page.evaluate(() => scrollY);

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
        h('input', { type: 'checkbox' }),
        h('button', { role: 'tab' }),
        h('button', { role: 'radio' }),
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
  expect(fields).toHaveLength(21);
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

test('a key that an input method is composing with makes no move', async ({ page }) => {
  await play(page, { seed });
  await part(page, 'board').dispatchEvent('keydown', { code: 'KeyS', isComposing: true });
  await part(page, 'board').dispatchEvent('keydown', { code: 'KeyA' });
  await expectBoard(page, boardAfter({ seed }, ['left']));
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

test("a stray letter in a host's form leaves the win alone", async ({ page }) => {
  await page.evaluate((board) => {
    const { h } = host;
    const form = h('form', null, h('input', { type: 'checkbox' }), h('button', null, 'Send'));
    function Scene() {
      const game = host.useGame({ board });
      return h(host.GameRoot, { game }, h(host.GameBoard), h(host.GameOverlay, null, form));
    }
    host.render(h(Scene));
  }, nearWin);
  await part(page, 'board').press('ArrowLeft');
  await page.getByRole('checkbox').press('KeyZ');
  await page.getByRole('button', { name: 'Send' }).press('KeyU');
  await expect(part(page, 'root')).toHaveAttribute('data-status', 'won');
  await part(page, 'continue').press('KeyZ');
  await expectBoard(page, nearWin);
});

test('page keys reach a game only while the player can', async ({ page }) => {
  const takesKeys = async (props: object, around = {}) => {
    await page.evaluate(
      ([props, around]) => {
        host.calls.length = 0;
        host.render(null);
        host.render(host.h('div', around, host.game({ seed: 7, keyboard: 'page', ...props })));
      },
      [props, around],
    );
    await press(page, ['left']);
    return (await calls(page)).includes('move');
  };
  const contents = { style: { display: 'contents' } };
  expect(await takesKeys(contents)).toBe(true);
  expect(await takesKeys(contents, { hidden: true })).toBe(false);
  expect(await takesKeys({ hidden: true })).toBe(false);
  expect(await takesKeys({}, { inert: true })).toBe(false);
  expect(await takesKeys({}, { style: { visibility: 'hidden' } })).toBe(false);
  expect(await takesKeys(contents, { style: { visibility: 'hidden' } })).toBe(false);

  await page.evaluate(() => {
    const dialog = document.body.appendChild(document.createElement('dialog'));
    dialog.showModal();
    dialog.blur();
  });
  expect(await takesKeys({})).toBe(false);
});

test("from a shadow root, page keys work in the host's dialog around it", async ({ page }) => {
  await page.evaluate(() => {
    const dialog = document.body.appendChild(document.createElement('dialog'));
    dialog.innerHTML = '<button>Close</button><div></div>';
    const shadow = dialog.lastElementChild!.attachShadow({ mode: 'open' });
    host.render(host.createPortal(host.game({ seed: 7, keyboard: 'page' }), shadow));
    dialog.showModal();
  });
  await page.getByRole('button', { name: 'Close' }).press('ArrowLeft');
  await page.evaluate(() => document.querySelector('dialog > div')!.setAttribute('inert', ''));
  await press(page, ['down']);
  await expectBoard(page, boardAfter({ seed }, ['left']));
});

test('a game in a modal dialog takes keys, though the app around that is inert', async ({
  page,
}) => {
  await page.evaluate(() => {
    const { h } = host;
    host.render(h('div', { inert: true }, h('dialog', null, host.game({ seed: 7 }))));
    document.querySelector('dialog')!.showModal();
  });
  await part(page, 'board').press('ArrowLeft');
  await expectBoard(page, boardAfter({ seed }, ['left']));
});

test('a form named "host" on the page is not taken for a shadow host', async ({ page }) => {
  await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<form name="host">'));
  await play(page, { seed }, ['left']);
  await expectBoard(page, boardAfter({ seed }, ['left']));
});

test('in a portal into an iframe, the game hears that window, and animates', async ({ page }) => {
  await page.evaluate(() => {
    const frame = document.body.appendChild(document.createElement('iframe'));
    const { body } = frame.contentDocument!;
    body.innerHTML = '<button>Inside</button><div></div>';
    const game = host.game({ seed: 7, keyboard: 'page', animation: { durationMs: 100_000 } });
    host.render(host.createPortal(game, body.lastElementChild!));
  });
  await press(page, ['down']);
  expect(await calls(page)).toEqual([]);
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Inside' }).press('ArrowLeft');
  await expectBoard(frame.locator('body'), boardAfter({ seed }, ['left']));
  const moving = await frame
    .locator('.g2048-tiles')
    .evaluate((tiles) => tiles.getAnimations({ subtree: true }).length);
  expect(moving).toBeGreaterThan(0);
});

test('a disabled game keeps the focus and its position, and the page still', async ({ page }) => {
  await page.evaluate(() =>
    addEventListener('keydown', (event) => event.defaultPrevented || host.calls.push('unhandled')),
  );
  await play(page, { seed, keyboard: 'page' }, ['left']);
  await show(page, { seed, keyboard: 'page', disabled: true });
  await expect(part(page, 'board')).toBeFocused();
  await expect(part(page, 'board')).toHaveAttribute('aria-disabled', 'true');
  await press(page, ['down']);
  await page.keyboard.press('KeyU');
  await part(page, 'board').blur();
  await press(page, ['down']);
  expect(await calls(page)).toEqual(['move', 'unhandled']);
  await expectBoard(page, boardAfter({ seed }, ['left']));
});

test("the help names the letters on the player's own keyboard", async ({ page }) => {
  const helpWith = (layout: object | null, keys?: object | 'arrows') =>
    page.evaluate(
      ([layout, keys]) => {
        const getLayoutMap = async () => new Map(Object.entries(layout ?? {}));
        const keyboard = layout ? { getLayoutMap } : undefined;
        Object.defineProperty(navigator, 'keyboard', { value: keyboard, configurable: true });
        host.render(null);
        host.render(host.game({ seed: 7, keys: keys === 'arrows' ? host.arrowKeysOnly : keys }));
      },
      [layout, keys] as const,
    );
  const expectHelp = (text: string) =>
    expect(part(page, 'board')).toHaveAccessibleDescription(text);

  await helpWith({ KeyW: 'z', KeyA: 'q', KeyZ: 'w' });
  await expectHelp('Move with the arrow keys, ZQSD or HJKL. Undo with U, redo with R.');
  await helpWith({ KeyA: 'a', KeyZ: 'y', KeyY: 'z' }, { undo: ['KeyZ'], redo: [] });
  await expectHelp('Move with the arrow keys, WASD or HJKL. Undo: Y.');
  await helpWith(null, { undo: [], redo: [] });
  await expectHelp(
    'Move with the arrow keys, WASD or HJKL. Letters stand for their places on a US keyboard.',
  );

  await helpWith(null, 'arrows');
  await expectHelp('Move with the arrow keys.');
  await part(page, 'board').press('ArrowLeft');
  await page.keyboard.type('sjuz');
  await expectBoard(page, boardAfter({ seed }, ['left']));
});
