import type { Page } from '@playwright/test';
import { addStyle, expect, part, show, test } from './support.js';

const shapes = [
  { rows: 4, columns: 4 },
  { rows: 8, columns: 8 },
  { rows: 3, columns: 5 },
  { rows: 2, columns: 8 },
  { rows: 8, columns: 2 },
];

/** A board that a move to the left wins. */
const aboutToWin = ({ rows, columns }: { rows: number; columns: number }) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => (row === 0 && column < 2 ? 1024 : 0)),
  );

const resize = (page: Page, width: number, height: number | 'auto') =>
  page.locator('#app').evaluate((app, size) => Object.assign(app.style, size) && undefined, {
    width: `${width}px`,
    height: height === 'auto' ? height : `${height}px`,
  });

/** The elements of `inner` that reach out of `outer`, and those of `apart` that overlap. */
const faults = (page: Page, selectors: { outer: string; inner: string; apart: string }) =>
  page.evaluate(async ({ outer, inner, apart }) => {
    // Observers have had their turn by the second frame.
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const boxes = (selector: string) =>
      [...document.querySelectorAll<HTMLElement>(selector)]
        .filter((element) => element.checkVisibility({ visibilityProperty: true }))
        .map((element) => ({
          name: element.dataset.part ?? element.className,
          box: element.getBoundingClientRect(),
        }));
    const room = boxes(outer)[0]!.box;
    const spills = boxes(inner).filter(
      ({ box }) =>
        Math.max(
          room.left - box.left,
          room.top - box.top,
          box.right - room.right,
          box.bottom - room.bottom,
        ) > 0.6,
    );
    const overlaps = boxes(apart).flatMap((one, index, all) =>
      all
        .slice(0, index)
        .filter(
          ({ box }) =>
            Math.min(
              box.right - one.box.left,
              one.box.right - box.left,
              box.bottom - one.box.top,
              one.box.bottom - box.top,
            ) > 0.6,
        )
        .map((other) => `${one.name} overlaps ${other.name}`),
    );
    return [...spills.map(({ name }) => `${name} spills`), ...overlaps];
  }, selectors);

const inBox = {
  outer: '#app',
  inner: '[data-part], .g2048-badge',
  apart:
    '[data-part="board"], .g2048-counter, [data-part="notice"], :is(.g2048-controls, .g2048-arrows) > *',
};

const boxes = [
  { width: 240, height: 240 },
  { width: 270, height: 240 },
  { width: 900, height: 240 },
  { width: 240, height: 700 },
  { width: 360, height: 420 },
  { width: 500, height: 420 },
  { width: 1100, height: 700 },
];

test('fit="contain" spills out of no box, and makes the board as large as fits', async ({
  page,
}) => {
  for (const shape of shapes) {
    await show(page, {
      board: aboutToWin(shape),
      fit: 'contain',
      animation: false,
      rules: { mergeScore: 1_000_000 },
    });
    await part(page, 'board').press('ArrowLeft');
    for (const { width, height } of boxes) {
      const scene = `${shape.rows}×${shape.columns} in ${width}×${height}`;
      await resize(page, width, height);
      expect(await faults(page, inBox), scene).toEqual([]);

      // No smaller than the better of two layouts: under 130 px of parts, or beside 120 px.
      const flatness = shape.columns / shape.rows;
      const under = Math.min(width, (height - 130) * flatness);
      const beside = Math.min(width - 120, height * flatness);
      const board = (await part(page, 'board').boundingBox())!;
      expect(board.width, scene).toBeGreaterThan(0.88 * Math.max(under, beside));
    }
  }
});

test('it also holds arrows, a hint and a notice, large text, a set gap, and right-to-left', async ({
  page,
}) => {
  await addStyle(page, 'html { --g2048-font-size: 24px; direction: rtl; --g2048-gap: 3px }');
  for (const rules of shapes) {
    await page.evaluate((rules) => {
      const { h } = host;
      const children = [
        h(host.GameArrows, { key: 1 }),
        h(host.GameHint, { key: 2, direction: 'up' }),
      ];
      const getItem = (key: string) => (key.endsWith('game1') ? 'not a game' : null);
      const storage = { getItem, setItem() {} };
      host.render(host.game({ rules, fit: 'contain', storageKey: 'k', storage, children }));
    }, rules);
    await expect(part(page, 'notice')).toContainText('cannot be read');
    for (const { width, height } of boxes) {
      const scene = `${rules.rows}×${rules.columns} in ${width}×${height}`;
      await resize(page, width, height);
      expect(await faults(page, inBox), scene).toEqual([]);
      expect(
        await faults(page, {
          outer: '[data-part="board"]',
          inner: '[data-part="hint"]',
          apart: 'none',
        }),
        scene,
      ).toEqual([]);
    }
  }
});

test('it works with no stage, and in a parent with no height', async ({ page }) => {
  await page.evaluate(
    (board) => {
      const { h } = host;
      const parts = [
        h(host.GameScore),
        h(host.GameBoard),
        h(host.GameOverlay),
        h(host.GameControls),
      ];
      const Scene = () =>
        h(host.GameRoot, { game: host.useGame({ board }), fit: 'contain' }, ...parts);
      host.render(h(Scene));
    },
    aboutToWin({ rows: 4, columns: 4 }),
  );
  await part(page, 'board').press('ArrowLeft');
  for (const { width, height } of [...boxes, { width: 400, height: 'auto' as const }]) {
    await resize(page, width, height);
    expect(await faults(page, inBox), `${width}×${height}`).toEqual([]);
    const board = (await part(page, 'board').boundingBox())!;
    expect(board.width).toBeGreaterThan(120);
    expect(board.height).toBeCloseTo(board.width, 0);
  }
});

test('it takes what a flex or grid layout leaves, and stretches neither', async ({ page }) => {
  await page.evaluate(() => {
    const { h } = host;
    host.render([
      h('p', { key: 1 }, 'Header'),
      h('div', { key: 2 }, host.game({ fit: 'contain' })),
    ]);
  });
  for (const layout of [
    '#app { display: flex; flex-direction: column } #app > div { flex: 1 }',
    '#app { display: grid; grid-template: auto 1fr / 1fr }',
  ]) {
    await addStyle(page, layout);
    for (const { width, height } of [
      { width: 1100, height: 400 },
      { width: 320, height: 700 },
    ]) {
      await resize(page, width, height);
      expect(await faults(page, inBox), `${layout} in ${width}×${height}`).toEqual([]);
      expect((await part(page, 'board').boundingBox())!.width).toBeGreaterThan(300);
    }
  }
});

test('the overlay and the prompt fit small boards, and never show together', async ({ page }) => {
  const sizes = [
    ...shapes.map((shape) => ({ shape, props: {}, width: 240 })),
    ...shapes.map((shape) => ({ shape, props: { fit: 'contain' }, width: 240 })),
    { shape: shapes[0]!, props: {}, width: 140 },
  ];
  for (const [seed, { shape, props, width }] of sizes.entries()) {
    const scene = JSON.stringify({ shape, props, width });
    await resize(page, width, 240);
    await show(page, { ...props, board: aboutToWin(shape), seed, animation: false });
    await part(page, 'board').press('ArrowLeft');
    const apart = '.g2048-overlay > .g2048-button, .g2048-prompt > *, .g2048-aside';
    expect(
      await faults(page, { outer: '.g2048-overlay', inner: '.g2048-overlay > *', apart }),
      scene,
    ).toEqual([]);
    const board = (await part(page, 'board').boundingBox())!;
    expect((await part(page, 'overlay').boundingBox())!.height, scene).toBeCloseTo(board.height, 0);

    await part(page, 'restart').first().click();
    await expect(part(page, 'overlay')).toBeHidden();
    await expect(part(page, 'aside')).toBeHidden();
    expect(
      await faults(page, { outer: '.g2048-prompt', inner: '.g2048-prompt > *', apart }),
      scene,
    ).toEqual([]);
    expect(
      await faults(page, { outer: '.g2048-root', inner: '.g2048-prompt', apart }),
      scene,
    ).toEqual([]);
    await part(page, 'cancel').click();
  }
});

const shrinkingHosts = {
  'a dialog': '',
  'a dialog, with no greatest width': 'dialog { --g2048-width: 100% }',
  'a 1fr column of the root, beside long text': `dialog [data-part="root"] { grid-template-columns: 1fr auto }
    dialog [data-part="root"]::after { content: '${'many words '.repeat(99)}' }`,
  'a 1fr column of the root': 'dialog [data-part="root"] { grid-template-columns: 1fr auto }',
  'a flex row in the root': 'dialog [data-part="root"] { display: flex }',
  'a 1fr column beside long text': `dialog { display: grid; grid-template-columns: 1fr auto }
    dialog::after { content: '${'many words '.repeat(99)}' }`,
  'a box of the least width': 'dialog { width: min-content }',
};

test('without fit, the board has a size where nothing gives it one', async ({ page }) => {
  for (const [name, css] of Object.entries(shrinkingHosts)) {
    const style = await addStyle(page, `${css} /**/`);
    for (const wrapper of ['GameStage', 'div', 'none']) {
      await page.evaluate((wrapper) => {
        const { h } = host;
        const board = h(host.GameBoard);
        const child =
          wrapper === 'none' ? board : h(wrapper === 'div' ? 'div' : host.GameStage, null, board);
        const Scene = () => h(host.GameRoot, { game: host.useGame() }, child);
        host.render(h('dialog', { open: true }, h(Scene)));
      }, wrapper);
      const { width } = (await part(page, 'board').boundingBox())!;
      expect.soft(width, `${name}, in ${wrapper}`).toBeGreaterThanOrEqual(128);
    }
    await style.evaluate((element: Element) => element.remove());
  }
});

test('a game still shrinks to a thumbnail, and two share a phone', async ({ page }) => {
  await resize(page, 64, 'auto');
  await show(page, { readOnly: true });
  expect((await part(page, 'board').boundingBox())!.width).toBe(64);
  await resize(page, 288, 'auto');
  await addStyle(page, '#app { display: grid; grid-template-columns: 1fr 1fr; gap: 8px }');
  await page.evaluate(() =>
    host.render(host.h(host.React.Fragment, null, host.game({}), host.game({}))),
  );
  expect(await faults(page, inBox)).toEqual([]);

  await addStyle(page, '#app { grid-template-columns: repeat(5, 1fr) }');
  await page.evaluate(() => {
    const { h } = host;
    const Thumbnail = () =>
      h(host.GameRoot, { game: host.useGame(), readOnly: true }, h(host.GameBoard));
    host.render([1, 2, 3, 4, 5].map((key) => h(Thumbnail, { key })));
  });
  expect(await faults(page, inBox)).toEqual([]);
});
