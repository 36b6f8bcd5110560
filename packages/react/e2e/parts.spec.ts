import type { Page } from '@playwright/test';
import {
  addStyle,
  boardAfter,
  calls,
  chainBoard,
  expect,
  expectBoard,
  expectNoAxeViolations,
  nearLoss,
  nearWin,
  part,
  play,
  press,
  settle,
  show,
  test,
} from './support.js';

async function expectOverBoard(page: Page, name: string) {
  await expect(async () => {
    const board = (await part(page, 'board').boundingBox())!;
    const panel = (await part(page, name).boundingBox())!;
    for (const side of ['x', 'y', 'width', 'height'] as const) {
      expect(Math.abs(panel[side] - board[side]), `${name}'s ${side}`).toBeLessThan(1);
    }
  }).toPass({ timeout: 15_000 });
}

test('a host builds a game from a stage, its own buttons and its own overlay', async ({ page }) => {
  await page.evaluate((board) => {
    const { h, GameButton } = host;
    function Leave() {
      const { game, requestRestart } = host.useGameContext();
      return h('button', { onClick: requestRestart }, `Leave at ${game.state.score}`);
    }
    const overlay = h(host.GameOverlay, {
      render: ({ game }) =>
        h('div', null, `Coupon ${game.state.score}`, h(GameButton, { action: 'continue' }, 'On')),
    });
    const hint = h(host.GameHint, { direction: 'left' });
    const stage = h(host.GameStage, null, h(host.GameBoard), overlay, hint);
    function Scene() {
      return h(
        host.GameRoot,
        { game: host.useGame({ board, seed: 1 }), autoFocus: true },
        h('section', { style: { display: 'flex', gap: 20 } }, h(Leave), h('div', null, stage)),
        h(
          GameButton,
          { action: 'undo', asChild: true },
          h('button', { className: 'mine' }, 'Back'),
        ),
      );
    }
    host.render(h(Scene));
  }, nearWin);
  await expect(part(page, 'undo')).toBeDisabled();
  await expect(part(page, 'undo')).toHaveClass('mine');
  await expectOverBoard(page, 'hint');
  await press(page, ['left']);
  await expect(part(page, 'overlay')).toHaveText('Coupon 4On');
  await expect(part(page, 'overlay')).toBeFocused();
  await expectOverBoard(page, 'overlay');
  await expectNoAxeViolations(page);

  await page.getByText('Leave at 4').click();
  await expect(part(page, 'prompt')).toHaveCount(1);
  await expectOverBoard(page, 'prompt');
  await expect(part(page, 'overlay')).toBeHidden();
  await part(page, 'cancel').click();
  await part(page, 'continue').click();
  await expect(part(page, 'board')).toBeFocused();
  await page.getByText('Back').click();
  await expectBoard(page, nearWin);
});

test("a host's preventDefault cancels a button's action, on the button or on its child", async ({
  page,
}) => {
  await page.evaluate((board) => {
    const { h, GameButton } = host;
    const refuse = (event: { preventDefault(): void }) => event.preventDefault();
    const note = () => host.calls.push('click');
    const children = h(
      'div',
      null,
      h(GameButton, { action: 'left', onClick: refuse }),
      h(GameButton, { action: 'right', asChild: true }, h('button', { onClick: refuse }, 'No')),
      h(GameButton, { action: 'continue', asChild: true }, h('a', { href: '#on' }, 'Dead')),
      h(GameButton, { action: 'down', asChild: true, onClick: note }, h('button', null, 'Yes')),
    );
    host.render(h('form', null, host.game({ board, children })));
  }, chainBoard);
  await part(page, 'left').click();
  await part(page, 'right').click();
  await expect(part(page, 'continue')).toHaveAttribute('aria-disabled', 'true');
  await part(page, 'continue').click({ force: true });
  await part(page, 'down').click();
  expect(await calls(page)).toEqual(['click', 'move']);
  expect(page.url()).not.toMatch(/[#?]/);
});

test("a ref's cleanup is called once for each time that it was set, and no ref gets null", async ({
  page,
}) => {
  const held = await page.evaluateHandle((board) => {
    const { h } = host;
    const held: unknown[] = [];
    const ref = (element: HTMLElement | null) => {
      const name = element?.dataset.part;
      held.push(name);
      return () => void held.splice(held.indexOf(name), 1);
    };
    const stage = h(
      host.GameStage,
      { ref },
      h(host.GameBoard, { ref }),
      h(host.GameOverlay, { ref }),
      h(host.GameHint, { ref, direction: null }),
    );
    const undo = h(
      host.GameButton,
      { action: 'undo', asChild: true },
      h('button', { ref }, 'Back'),
    );
    const Scene = () => h(host.GameRoot, { game: host.useGame({ board }), ref }, stage, undo);
    host.render(h(Scene));
    return held;
  }, nearLoss);
  const names = async () => (await held.jsonValue()).toSorted();
  await part(page, 'board').press('ArrowLeft');
  expect(await names()).toEqual(['board', 'hint', 'overlay', 'root', 'stage', 'undo']);
  await part(page, 'undo').click();
  expect(await names()).toEqual(['board', 'hint', 'root', 'stage', 'undo']);
  await page.evaluate(() => host.render(null));
  expect(await names()).toEqual([]);
});

test('the focus outlasts an overlay whose content suspends, and a board that is mounted again', async ({
  page,
}) => {
  await play(page, { seed: 1 });
  await show(page, { seed: 1, fit: 'contain' });
  await expect(part(page, 'board')).toBeFocused();

  const load = await page.evaluateHandle((board) => {
    const { h, React } = host;
    const { promise, resolve } = Promise.withResolvers<string>();
    const Coupon = () => React.use(promise);
    const overlay = h(host.GameOverlay, { render: Coupon });
    const Scene = () =>
      h(host.GameRoot, { game: host.useGame({ board }) }, h(host.GameBoard), overlay);
    host.render(h(React.Suspense, { fallback: 'Wait' }, h(Scene)));
    return resolve;
  }, nearLoss);
  await part(page, 'board').press('ArrowLeft');
  await expect(part(page, 'board')).toBeVisible();
  await load.evaluate((resolve) => resolve('Coupon'));
  await expect(part(page, 'overlay')).toHaveText('Coupon');
  await expect(part(page, 'overlay')).toBeFocused();
});

test("a replay's step button keeps the focus as the overlay opens", async ({ page }) => {
  await page.evaluate((board) => {
    const { h } = host;
    function Scene() {
      const game = host.useGame({ board });
      const step = h('button', { onClick: () => game.move('left') }, 'Step');
      return h(host.Game2048, { game, readOnly: true }, step);
    }
    host.render(h(Scene));
  }, nearLoss);
  await page.getByText('Step').press('Enter');
  await expect(part(page, 'overlay')).toBeVisible();
  await expect(page.getByText('Step')).toBeFocused();
});

test('with no stage, the overlay and the hint find the board wherever it is', async ({ page }) => {
  await addStyle(
    page,
    '#app { scale: 0.7; rotate: 90deg } [data-part="root"] { border: 9px solid; padding: 5px }',
  );
  await page.evaluate((board) => {
    const { h } = host;
    const panels = [h(host.GameOverlay), h(host.GameHint, { direction: 'up' })];
    const above = [h('p', null, 'One'), h('p', { id: 'two' }, 'Two'), h(host.GameScore)];
    const Scene = () =>
      h(host.GameRoot, { game: host.useGame({ board }) }, ...panels, ...above, h(host.GameBoard));
    host.render(h(Scene));
  }, nearLoss);
  await expectOverBoard(page, 'hint');
  await part(page, 'board').press('ArrowLeft');
  await expectOverBoard(page, 'overlay');
  await addStyle(page, '#two { height: 90px } #app { width: 400px }');
  await expectOverBoard(page, 'overlay');
  await expectOverBoard(page, 'hint');
});

test("a host's stylesheet can still place the stock game's parts", async ({ page }) => {
  await addStyle(
    page,
    `#app [data-part='root'] { grid-template-columns: 10rem 20rem }
     #app :is([data-part='board'], [data-part='overlay']) { grid-area: 1 / 2 / 3 }`,
  );
  await play(page, { board: nearLoss }, ['left']);
  expect(await part(page, 'board').boundingBox()).toMatchObject({ x: 168, width: 320 });
  await expectOverBoard(page, 'overlay');
});

test('when time is up, the overlay opens and nothing takes input or moves', async ({ page }) => {
  const showTimed = (timeUp: boolean) =>
    page.evaluate(
      ({ board, timeUp }) => {
        const { h } = host;
        const stage = h(
          host.GameStage,
          null,
          h(host.GameBoard),
          h(host.GameOverlay, { open: timeUp }),
        );
        const Scene = (Reflect.get(window, 'Scene') ??
          ((props: object) =>
            h(host.GameRoot, { ...props, game: host.useGame({ board, seed: 1 }) }))) as () => null;
        Reflect.set(window, 'Scene', Scene);
        const props = { disabled: timeUp, keyboard: 'page' };
        host.render(h(Scene, props, stage, h(host.GameControls), h(host.GameArrows)));
      },
      { board: nearWin, timeUp },
    );
  const boxes = () =>
    page
      .locator('[data-part="controls"] > *')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  await showTimed(false);
  await press(page, ['down']);
  const before = await boxes();
  await part(page, 'restart').click();
  await showTimed(true);
  await expect(part(page, 'prompt')).toHaveCount(0);
  await expect(part(page, 'overlay')).toContainText('Game over');
  await expect(part(page, 'overlay')).toBeFocused();
  await expect(page.locator('.g2048-button:enabled')).toHaveText(['New game']);
  await expect(part(part(page, 'overlay'), 'restart')).toBeEnabled();
  expect(await boxes()).toEqual(before);
  await page.keyboard.type('uwd');
  await expectBoard(page, boardAfter({ board: nearWin, seed: 1 }, ['down']));

  await showTimed(false);
  await expect(part(page, 'board')).toBeFocused();
  await page.keyboard.type('ua');
  await expect(part(page, 'root')).toHaveAttribute('data-status', 'won');
  await expect(part(page, 'overlay')).toHaveCount(0);
});

test("arrows and Escape work in the prompt, and reach neither the game nor a host's dialog", async ({
  page,
}) => {
  await page.evaluate((board) => {
    host.render(host.h('dialog', null, host.game({ board, seed: 1, keyboard: 'page' })));
    document.querySelector('dialog')!.showModal();
  }, chainBoard);
  await part(page, 'board').press('ArrowLeft');
  await part(page, 'restart').click();
  for (const [key, answer] of Object.entries({
    ArrowRight: 'confirm',
    ArrowLeft: 'cancel',
    ArrowDown: 'confirm',
    Tab: 'cancel',
    'Shift+Tab': 'confirm',
  })) {
    await page.keyboard.press(key);
    await expect(part(page, answer)).toBeFocused();
  }
  await part(page, 'prompt').getByText('Give up').click();
  await page.keyboard.press('Escape');
  await expect(part(page, 'prompt')).toHaveCount(0);
  await expect(part(page, 'board')).toBeFocused();
  expect(await calls(page)).toEqual(['move']);
});

test('with page keys, a player who never focused the game reaches the overlay', async ({
  page,
}) => {
  await page.evaluate(() => {
    document.querySelector('h1')!.innerHTML = '<a href="#">One</a> <a href="#">Two</a>';
  });
  await show(page, { board: nearWin, keyboard: 'page' });
  await press(page, ['left']);
  await page.keyboard.press('Enter');
  await expect(part(page, 'root')).toHaveAttribute('data-status', 'playing');

  await page.evaluate(() => host.render(null));
  await show(page, { board: nearLoss, keyboard: 'page' });
  await press(page, ['left']);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expectBoard(page, nearLoss);

  await page.evaluate(() => host.render(null));
  await show(page, { board: boardAfter({ board: nearLoss }, ['left']), keyboard: 'page' });
  await expect(part(page, 'overlay')).toBeVisible();
  await expect(page.locator('body')).toBeFocused();
});

test('the overlay can be put aside, and is back for the next ending', async ({ page }) => {
  const title = page.getByRole('group').getByText('Game over');
  await play(page, { board: nearLoss }, ['left']);
  await page.getByRole('button', { name: 'Show the board' }).click();
  await expect(title).toBeHidden();
  await expect(part(page, 'aside')).toHaveAttribute('aria-pressed', 'true');
  await expectNoAxeViolations(page);
  await page.keyboard.press('Enter');
  await expect(title).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.type('ur');
  await expect(title).toBeVisible();
});

test("the overlay fades in to a host's opacity, and leaves it alone", async ({ page }) => {
  await page.evaluate((board) => {
    const { h } = host;
    const overlay = h(host.GameOverlay, { style: { opacity: 0.5 } });
    const Scene = () =>
      h(
        host.GameRoot,
        { game: host.useGame({ board }), animation: { durationMs: 60_000 } },
        h(host.GameBoard),
        overlay,
      );
    host.render(h(Scene));
  }, nearLoss);
  await part(page, 'board').press('ArrowLeft');
  const late = await part(page, 'overlay').evaluate((overlay) => {
    for (const animation of overlay.getAnimations()) animation.currentTime = 239_000;
    return Number(getComputedStyle(overlay).opacity);
  });
  expect(late).toBeCloseTo(0.5, 1);
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await settle(page);
  await expect(part(page, 'overlay')).toHaveCSS('opacity', '0.5');
  await expect(part(page, 'overlay')).toHaveCSS('pointer-events', 'auto');
});
