import {
  addStyle,
  boardAfter,
  calls,
  chainBoard,
  circling,
  everyTile,
  expect,
  expectBoard,
  expectPicture,
  nearWin,
  paintedBoard,
  part,
  play,
  press,
  show,
  test,
} from './support.js';

const seed = 7;

test('two games on a page keep to themselves', async ({ page }) => {
  await page.evaluate(() => {
    const { h, game, render } = host;
    render(
      h('div', null, game({ seed: 7, id: 'a', keyboard: 'page' }), game({ seed: 7, id: 'b' })),
    );
  });
  const [a, b] = [page.locator('#a'), page.locator('#b')];
  await press(page, ['left']);
  await part(b, 'board').focus();
  await press(page, ['right', 'down']);
  await expectBoard(a, boardAfter({ seed }, ['left']));
  await expectBoard(b, boardAfter({ seed }, ['right', 'down']));
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
});

test('StrictMode doubles no move, tile or callback', async ({ page }) => {
  await play(page, { board: nearWin, seed }, ['left']);
  await expectPicture(page, boardAfter({ board: nearWin, seed }, ['left']));
  expect(await calls(page)).toEqual(['move', 'win']);
});

for (const controlled of [false, true]) {
  test(`moves in one tick build on each other${controlled ? ', when controlled' : ''}`, async ({
    page,
  }) => {
    await page.evaluate((controlled) => {
      const { h, React, useGame } = host;
      function Scene() {
        const [session, onSessionChange] = React.useState(() => host.createSession({ seed: 7 }));
        const game = useGame(controlled ? { session, onSessionChange } : { seed: 7 });
        const onClick = () => (['left', 'down', 'right', 'up'] as const).forEach(game.move);
        return h(host.Game2048, { game }, h('button', { onClick }, 'Go'));
      }
      host.render(h(Scene));
    }, controlled);
    await page.getByRole('button', { name: 'Go', exact: true }).dblclick();
    await expectPicture(page, boardAfter({ seed }, circling(8)));
  });
}

test("a parent's render keeps the game, and a real change starts another", async ({ page }) => {
  const options = { board: chainBoard, seed, rules: { target: 64 } };
  await play(page, options, ['left']);
  await show(page, { ...options, seed: '7', rules: { merge: 'chain', target: 64 } });
  await expectPicture(page, boardAfter(options, ['left']));
  await show(page, { ...options, rules: { merge: 'classic' } });
  await expectPicture(page, chainBoard);
});

for (const [name, props, tiles] of [
  ['a seed', { seed }, 2],
  ['a board', { board: chainBoard }, 4],
  ['no options', {}, 0],
  ['a storage key', { seed, storageKey: 'k' }, 0],
] as const) {
  test(`with ${name}, the server's HTML hydrates, and nothing shifts`, async ({ page }) => {
    const hydrate = await page.evaluateHandle((props) => host.serve(host.game(props)), props);
    await expect(part(page, 'tile')).toHaveCount(tiles);
    const boxes = () =>
      Promise.all(['root', 'board'].map((name) => part(page, name).boundingBox()));
    const served = await boxes();
    await hydrate.evaluate((run) => run());
    await expect(part(page, 'tile')).toHaveCount(tiles || 2);
    await part(page, 'board').focus();
    await expect(async () => {
      await press(page, ['left', 'right']);
      expect(await calls(page)).toContain('move');
    }).toPass();
    expect(await boxes()).toEqual(served);
  });
}

const hostStyles = {
  'a centred flex row': '#app { display: flex; justify-content: center; align-items: center }',
  'a centred flex column':
    '#app { display: flex; flex-direction: column; align-items: center; height: 200px }',
  'a centred grid': '#app { display: grid; place-items: center }',
  'a box that shrinks to fit': '#app { display: inline-block }',
  'a float': '#app { float: left }',
  'a table cell': '#app { display: table-cell }',
  'an absolute box': '#app { position: absolute }',
  'right-to-left text': 'html { direction: rtl }',
  'vertical text': 'html { writing-mode: vertical-rl }',
  'a scaled parent': '#app { scale: 0.8 }',
  'a reset':
    '* { margin: 0; padding: 0; border: 0 solid; box-sizing: content-box; line-height: 3 }',
  'rules for plain elements':
    'div, span, button { padding: 9px; margin: 7px; border: 3px solid; min-height: 90px; letter-spacing: 5px; text-align: right; text-indent: 30px; float: left }',
};
for (const [name, css] of Object.entries(hostStyles)) {
  test(`the board keeps its shape under ${name}`, async ({ page }) => {
    await page.setViewportSize({ width: 1000, height: 1000 });
    await addStyle(page, css);
    await show(page, { board: everyTile });
    await expectPicture(page, everyTile);
    expect(await paintedBoard(page)).toEqual(everyTile);
    const board = (await part(page, 'board').boundingBox())!;
    const first = (await part(page, 'tile').first().boundingBox())!;
    expect(board.width).toBeGreaterThan(300);
    expect(board.height / board.width).toBeCloseTo(0.8, 1);
    expect(first.width).toBeCloseTo(first.height, 0);
    expect(first.x - board.x).toBeCloseTo(first.y - board.y, 0);
    expect(first.x - board.x).toBeLessThan(first.width / 4);
  });
}

test("no style reaches beyond the game's own elements", async ({ page }) => {
  const selectors = await page.evaluate(() => {
    const within = (rules: CSSRuleList): string[] =>
      [...rules].flatMap((rule) => {
        if (rule instanceof CSSStyleRule)
          return rule.selectorText.replace(/\(.*?\)/g, '').split(',');
        if (rule instanceof CSSPropertyRule) return rule.name;
        return rule instanceof CSSGroupingRule ? within(rule.cssRules) : [rule.cssText];
      });
    return [...document.styleSheets].flatMap((sheet) => within(sheet.cssRules));
  });
  expect(selectors.length).toBeGreaterThan(30);
  expect(
    selectors.filter((selector) => !/^\s*(\.|--|\[data-)g2048-|^\s*:(is|where)/.test(selector)),
  ).toEqual([]);
});

test('a plain game takes no focus, storage or listener from the page', async ({ page }) => {
  await page.evaluate(() => {
    // React's own listeners come with its first render.
    host.render(null);
    window.addEventListener = document.addEventListener = (type: string) => host.calls.push(type);
    Object.defineProperty(window, 'localStorage', { get: () => host.calls.push('storage') });
    host.render(host.game({ seed: 7 }));
    host.calls.push(document.activeElement!.tagName);
    const key = new KeyboardEvent('keydown', { code: 'ArrowLeft', bubbles: true });
    document.querySelector('[data-part="board"]')!.dispatchEvent(key);
  });
  expect(await calls(page)).toEqual(['BODY', 'move']);
});
