// Plays the code of docs/recipes.md. It is one file so that one worker, and one build, serves it.
import {
  classicRules,
  createGame,
  createSession,
  deserialize,
  legalMoves,
  serialize,
  sessionReducer,
  toBoard,
  type Session,
} from '@2048/core';
import { findForcedWin } from '@2048/core/solver';
import type { Page } from '@playwright/test';
import {
  boardAfter,
  circling,
  expect,
  expectBoard,
  part,
  picture,
  press,
  readBoard,
  touchSwipe,
} from '../support.js';
import {
  button,
  cell,
  comeBackTo,
  forgiveRefusals,
  playOut,
  quickWin,
  seed,
  test,
} from './support.js';

test.use({ reducedMotion: 'reduce' });

async function startOver(page: Page) {
  await part(page, 'restart').last().click();
  await part(page, 'confirm').click();
}

test('own win screen and buttons', async ({ page, open }) => {
  await open('coupon-game');
  await expect(button(page, 'Take back')).toBeDisabled();
  const { moves, session } = playOut(createSession({ seed, rules: { target: 64 } }), 'fewest');
  await part(page, 'board').focus();
  await press(page, moves);
  await expect(part(page, 'overlay')).toHaveText('10% off with the code TILESPlay on');
  await expect(part(page, 'overlay')).toBeFocused();
  await button(page, 'Take back').click();
  await expect(part(page, 'overlay')).toHaveCount(0);
  await press(page, moves.slice(-1));
  await button(page, 'Play on').click();
  await expect(part(page, 'board')).toBeFocused();

  await button(page, 'Start over').click();
  await part(page, 'cancel').click();
  await expectBoard(page, toBoard(session.game));
  await press(page, playOut(sessionReducer(session, { type: 'continue' })).moves);
  await expect(part(page, 'overlay')).toHaveText(/^Game over, with \d+ points$/);
  await button(page, 'Start over').click();
  await expect(part(page, 'tile')).toHaveCount(2);
});

test('picture tiles', async ({ page, open, server }) => {
  server.routes['/fruit/'] = () =>
    new Response('<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>', {
      headers: { 'content-type': 'image/svg+xml' },
    });
  await open('fruit-game');
  await expect(page.getByRole('gridcell', { name: /cherry|plum/ })).toHaveCount(2);
  await part(page, 'board').focus();
  await press(page, circling(30));
  const melon = page.locator('[data-part="tile"][data-value="16"]').first();
  await expect(melon.locator('img[src="/fruit/melon.svg"]')).toHaveJSProperty('naturalWidth', 30);
  expect(await melon.locator('img').boundingBox()).toEqual(await melon.boundingBox());
  await expect(page.locator('[data-part="tile"][data-value="32"]')).toHaveText('32');
});

test('fitting a box', async ({ page, open }) => {
  await open('full-screen-game');
  await press(page, ['down']);
  await expectBoard(page, boardAfter({ seed }, ['down']));
  for (const size of [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
  ]) {
    await page.setViewportSize(size);
    const board = (await part(page, 'board').boundingBox())!;
    const root = (await part(page, 'root').boundingBox())!;
    expect(board.width).toBeCloseTo(Math.min(root.width, root.height), 0);
    expect(root.y + root.height).toBeCloseTo(size.height - 8, 0);
    for (const name of ['score', 'board', 'restart']) {
      await expect(part(page, name)).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test('Tailwind 4', async ({ page, open }) => {
  await open('tailwind-game');
  await part(page, 'board').press('ArrowDown');
  await expectBoard(page, boardAfter({ seed }, ['down']));
  // The utilities and the theme beat the game's rules, and those beat Tailwind's reset.
  await expect(part(page, 'root')).toHaveCSS('max-width', '384px');
  await expect(part(page, 'board')).toHaveCSS('border-radius', '0px');
  await expect(part(page, 'board')).toHaveCSS('background-color', /^oklch/);
  await expect(part(page, 'tile').first()).toHaveCSS('border-radius', /e\+\d+px$/);
  await expect(part(page, 'tile').first()).toHaveCSS('background-color', 'rgb(244, 255, 251)');
  await expect(part(page, 'restart')).toHaveCSS('background-color', /^oklch/);
  await expect(part(page, 'restart')).toHaveCSS('padding-left', '12px');
});

test('a timed game gives no more time for a restore', async ({ page, open }) => {
  await page.clock.install({ time: 0 });
  await open('timed-game');
  await page.clock.pauseAt(3_600_000);
  const timer = page.getByRole('timer');
  await expect(timer).toHaveText('60 s');
  await part(page, 'board').press('ArrowDown');
  await page.clock.fastForward(20_500);
  await press(page, ['right']);
  await expect(timer).toHaveText('40 s');

  await startOver(page);
  await expect(timer).toHaveText('60 s');
  await page.clock.fastForward(30_000);
  await part(page, 'restore').click();
  await expect(timer).toHaveText('10 s');
  await page.clock.fastForward(10_000);
  await expect(part(page, 'overlay')).toBeFocused();
  for (const key of ['ArrowUp', 'KeyZ', 'Enter']) await page.keyboard.press(key);
  await expectBoard(page, boardAfter({ seed }, ['down', 'right']));

  await part(page, 'overlay').getByRole('button', { name: 'New game' }).click();
  await part(page, 'restore').click();
  await expect(timer).toHaveText('0 s');
  await part(page, 'overlay').getByRole('button', { name: 'New game' }).click();
  await press(page, circling(2));
  await page.clock.fastForward(1500);
  await expect(timer).toHaveText('59 s');
});

test('three undos, by key or button, through a redo, a reload and a second tab', async ({
  page,
  open,
}) => {
  await open('three-undos');
  const moves = playOut(createSession({ seed })).moves.slice(0, 8);
  await part(page, 'board').press('KeyZ');
  await press(page, moves);
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await expect(button(otherTab, 'Undo (3 left)')).toBeEnabled();
  await button(page, 'Undo (3 left)').click();
  for (const key of ['KeyZ', 'KeyY', 'KeyU', 'KeyZ', 'KeyZ']) await page.keyboard.press(key);
  await expectBoard(page, boardAfter({ seed }, moves.slice(0, 6)));
  await expect(button(otherTab, 'Undo (0 left)')).toBeDisabled();
  await otherTab.close();

  await page.reload();
  await expect(button(page, 'Undo (0 left)')).toBeDisabled();
  await part(page, 'board').press('KeyZ');
  await expectBoard(page, boardAfter({ seed }, moves.slice(0, 6)));
  await startOver(page);
  await expect(button(page, 'Undo (3 left)')).toBeVisible();
  await part(page, 'restore').click();
  await expect(button(page, 'Undo (0 left)')).toBeDisabled();
});

test('power-ups rescue a lost game, and there is no fourth', async ({ page, open }) => {
  const rest = '/ 32 64 128 256 / 2 4 8 16 / 32 64 128 256';
  await open('power-ups');
  await button(page, 'Remove').click();
  await part(page, 'tile').first().click();
  await expect(part(page, 'tile')).toHaveCount(1);
  await expect(button(page, 'Remove')).toBeDisabled();

  await comeBackTo(page, 'power-ups', createSession({ board: picture(`2 4 8 16 ${rest}`) }));
  await expect(part(page, 'overlay')).toBeVisible();
  await button(page, 'Remove').click();
  await cell(page, 0, 1).click();
  await expect(part(page, 'root')).toHaveAttribute('data-status', 'playing');

  // An undo between the two picks ends the swap.
  await button(page, 'Swap').click();
  await cell(page, 0, 0).click();
  await expect(page.getByText('Swap the 2 with which tile?')).toBeVisible();
  await page.keyboard.press('KeyZ');
  await expect(page.getByText('Power-ups left: 3')).toBeVisible();
  await page.keyboard.press('KeyY');

  await button(page, 'Swap').click();
  for (const key of ['ArrowUp', 'Home', 'Enter', 'Enter', 'ArrowRight', 'Enter', 'End', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expectBoard(page, picture(`16 . 8 2 ${rest}`));
  await button(page, 'Remove').click();
  await cell(page, 0, 2).click();
  await page.reload();
  await expectBoard(page, picture(`16 . . 2 ${rest}`));
  await expect(page.getByText('Power-ups left: 0')).toBeVisible();
  await expect(button(page, 'Swap')).toBeDisabled();
});

test('a tutorial takes only the move that it asks for', async ({ page, open }) => {
  await open('tutorial');
  await press(page, ['down', 'right', 'left', 'up', 'left']);
  await expectBoard(page, picture('2 . . . / . . . . / 2 . . . / . . . .'));
  await expect(part(page, 'hint')).toHaveAttribute('data-direction', 'down');
  await press(page, ['down']);
  await page.keyboard.press('KeyZ');
  await expect(page.getByText('Move down.')).toBeVisible();
  await press(page, ['down', 'right']);
  await expectBoard(page, picture('2 . . . / . . . . / . . . . / . . . 8'));
  await expect(page.getByText('That is all.')).toBeVisible();
  await press(page, ['up']);
  await expect(cell(page, 0, 3)).toHaveText('8');
  await startOver(page);
  await expect(page.getByText('Move left.')).toBeVisible();
  await expectBoard(page, picture('. 2 . . / . . . . / . . . . / . . . .'));
});

test.describe('a campaign', () => {
  test.use({ hasTouch: true });

  const obstacles = [{ row: 1, column: 1 }];
  const warmUp = { seed, rules: { rows: 3, columns: 3, target: 32, moveLimit: 25 } };
  const pillar = { seed, rules: { target: 64, moveLimit: 50, obstacles } };
  const newTiles = { 2: 2, 4: 1, 8: 1 };
  const bigTiles = { seed, rules: { target: null, targetScore: 100, moveLimit: 40, newTiles } };
  const corner = {
    seed,
    rules: { target: 128, moveLimit: 12, obstacles },
    board: picture('16 8 4 2 / 32 . . . / 64 . . 2'),
  };

  test('is won level by level, and keeps its stars and games', async ({ page, open }) => {
    await open('campaign');
    const otherTab = await page.context().newPage();
    await otherTab.goto(page.url());
    await expect(button(otherTab, 'The pillar')).toBeDisabled();
    await button(page, 'Warm-up').click();
    await press(page, quickWin(createSession(warmUp)));
    await expect(part(page, 'overlay').getByRole('img')).toHaveAccessibleName('3 of 3 stars');
    await expect(button(otherTab, 'The pillar')).toBeEnabled();
    await otherTab.close();

    await button(page, 'Next level').click();
    await expect(part(page, 'obstacle')).toHaveCount(1);
    const moves = quickWin(createSession(pillar));
    await press(page, moves.slice(0, 10));
    await page.reload();
    await expect(button(page, 'Warm-up 3 of 3 stars')).toBeVisible();
    await expect(button(page, 'Big tiles')).toBeDisabled();
    await button(page, 'The pillar').click();
    await expect(part(page, 'moves-left')).toHaveAttribute('data-value', '40');
    await press(page, moves.slice(10));
    await button(page, 'Next level').click();
    await press(page, quickWin(createSession(bigTiles)));
    await expect(button(page, 'Round the corner')).toBeEnabled();
  });

  test('is played by swipes, and a slower win takes no star away', async ({ page, open }) => {
    const drags = { up: [0, -60], down: [0, 60], left: [-60, 0], right: [60, 0] } as const;
    await page.addInitScript(() => {
      for (const name of ['Warm-up', 'The pillar', 'Big tiles']) {
        localStorage.setItem(`stars:${name}`, '1');
      }
    });
    await open('campaign');
    await button(page, 'Round the corner').tap();
    const start = createSession(corner);
    await press(page, playOut(start).moves);
    await expect(part(page, 'overlay')).toHaveAttribute('data-ending', /no-room|out-of-moves/);
    await button(page, 'Try again').tap();
    for (const direction of quickWin(start)) {
      const [right, down] = drags[direction];
      await touchSwipe(part(page, 'board'), right, down);
    }
    await expect(button(page, 'Round the corner 3 of 3 stars')).toBeVisible();
    await expect(button(page, 'Next level')).toHaveCount(0);

    await button(page, 'Play again').click();
    await part(page, 'confirm').click();
    const detour = sessionReducer(start, { type: 'move', direction: 'left' });
    await press(page, quickWin(detour));
    await expect(part(page, 'overlay').getByRole('img')).toHaveAccessibleName('2 of 3 stars');
    await expect(button(page, 'Round the corner 3 of 3 stars')).toBeVisible();
  });
});

test('a puzzle is lost by a wrong first move, and won by the right one', async ({ page, open }) => {
  async function playBest(moveLimit: number) {
    const game = createGame({ board: await readBoard(page), rules: { target: 64, moveLimit } });
    await press(page, [(findForcedWin(game)?.directions ?? legalMoves(game))[0]!]);
    await expect(part(page, 'moves-left')).toHaveAttribute('data-value', `${moveLimit - 1}`);
  }
  await open('puzzle');
  await part(page, 'board').focus();
  // Right is blocked, and costs no move.
  await press(page, ['right', 'up']);
  for (const left of [2, 1]) await playBest(left);
  await expect(part(page, 'overlay')).toHaveAttribute('data-ending', 'out-of-moves');
  await button(page, 'Try again').click();
  await expectBoard(page, picture('. . 8 / 32 8 4 / 16 8 2'));
  for (const left of [3, 2, 1]) await playBest(left);
  await expect(part(page, 'overlay')).toHaveAttribute('data-ending', 'won');
});

test('sound on merge', async ({ page, open }) => {
  await open('musical-game');
  const notes = await page.evaluateHandle(() => {
    const notes: OscillatorNode[] = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      notes.push(this);
      start.call(this, when);
    };
    return notes;
  });
  let session = createSession({ seed });
  const pitches = [];
  await part(page, 'board').focus();
  for (const direction of playOut(session, 'fewest').moves.slice(0, 12)) {
    await press(page, [direction]);
    session = sessionReducer(session, { type: 'move', direction });
    pitches.push(...session.game.events!.merges.map(({ tile }) => 110 * Math.log2(tile.value)));
  }
  for (const key of 'zzzzyyyy') await page.keyboard.press(key);
  expect(await notes.evaluate((all) => all.map((note) => note.frequency.value))).toEqual(pitches);
  await expect.poll(() => notes.evaluate(([note]) => note!.context.state)).toBe('running');
});

test('saving to a server that fails now and then', async ({ page, open, server, complaints }) => {
  const items = new Map<string, string>();
  let failing = '';
  server.routes['/api/saves/'] = async (request) => {
    if (request.method === failing) return new Response(null, { status: 503 });
    const key = decodeURIComponent(request.url);
    if (request.method === 'PUT') items.set(key, await request.text());
    return new Response(items.get(key), { status: items.has(key) ? 200 : 404 });
  };
  const storedMoves = () =>
    [...items.values()]
      .map((text) => deserialize(text))
      .flatMap((save) => (save.ok ? save.value.length : []));
  const moves = playOut(createSession({ seed })).moves.slice(0, 6);

  await open('cloud-game');
  await expect(part(page, 'tile')).toHaveCount(2);
  await part(page, 'board').focus();
  await press(page, moves.slice(0, 3));
  await expect.poll(storedMoves).toEqual([3]);
  failing = 'PUT';
  await press(page, moves.slice(3));
  await expect(part(page, 'notice')).toHaveText('This game is not being saved.');
  failing = '';
  await expect.poll(storedMoves).toEqual([6]);

  failing = 'GET';
  await page.reload();
  await expect(part(page, 'notice')).toBeVisible();
  failing = '';
  await expectBoard(page, boardAfter({ seed }, moves));
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  forgiveRefusals(complaints);
});

test.describe('a leaderboard', () => {
  test.beforeEach(({ server, recipes: { contest } }) => {
    server.routes['/api/games'] = contest.issueSeed;
    server.routes['/api/scores'] = contest.enterScore;
  });

  test('deals every game, through a reload, a restore and an outage', async ({
    page,
    open,
    server,
    recipes,
    complaints,
  }) => {
    const seeds: string[] = [];
    const issueSeed = async (request: Request) => {
      const response = await recipes.contest.issueSeed(request);
      seeds.push(await response.clone().json());
      return response;
    };
    server.routes['/api/games'] = issueSeed;
    await open('contest');
    await button(page, 'Play').click();
    await expect(part(page, 'board')).toBeFocused();
    const { moves, session } = playOut(createSession({ seed: seeds[0] }));
    await press(page, moves.slice(0, 5));
    await page.keyboard.press('KeyZ');
    await page.reload();
    await expectBoard(page, boardAfter({ seed: seeds[0] }, moves.slice(0, 5)));

    server.routes['/api/games'] = () => new Response('Closed for now.', { status: 503 });
    await startOver(page);
    await expect(page.getByText('Closed for now.')).toBeVisible();
    await expectBoard(page, boardAfter({ seed: seeds[0] }, moves.slice(0, 5)));
    server.routes['/api/games'] = issueSeed;
    await startOver(page);
    await expect(part(page, 'restore')).toBeVisible();
    expect(await readBoard(page)).toEqual(boardAfter({ seed: seeds[1] }));
    await part(page, 'restore').click();

    await press(page, moves.slice(5));
    await page.getByLabel('Name').pressSequentially('<b>zurdo</b>');
    await button(page, 'Send score').dblclick();
    const entries = page.getByRole('listitem').filter({ hasText: 'zurdo' });
    await expect(entries).toHaveText([`<b>zurdo</b>: ${session.game.score}`]);
    await expect(part(page, 'overlay')).toBeVisible();
    forgiveRefusals(complaints);
  });

  test('takes no edited save', async ({ server }) => {
    const post = (path: string, body = '') =>
      fetch(server.address + path, { method: 'POST', body });
    const send = async (save: string, name = 'x') =>
      (await post(`/api/scores?name=${name}`, save)).text();
    const seed: string = await (await post('/api/games')).json();
    const saveOf = (start: Session) => serialize(playOut(start).session);
    const start = createSession({ seed });
    const { moves, session } = playOut(start);
    const honest = serialize(session);

    const placement = { row: 0, column: 0, value: 1024 };
    for (const forged of [
      createSession({ seed, score: 1e6 }),
      createSession({ seed, board: picture('512 512 . . / . . . . / . . . . / . . . .') }),
      createSession({ seed, rules: { mergeScore: 1000 } }),
      createSession({ seed, rules: classicRules }),
      sessionReducer(start, { type: 'edit', cells: [placement] }),
      sessionReducer(start, { type: 'assist' }),
      sessionReducer(sessionReducer(start, { type: 'move', direction: moves[0]! }), {
        type: 'undo',
      }),
    ]) {
      expect(await send(saveOf(forged))).toBe('This game broke the rules.');
    }
    expect(await send(saveOf(createSession({ seed: 'mine' })))).toMatch(/not issued/);
    expect(await send(honest.replace('chain-4-', 'chain-9-'))).toMatch(/damaged|altered/);
    expect(await send(honest.padEnd(50_001))).toBe('The text has over 50,000 characters.');
    expect(await send(serialize(start))).toBe('This game is not over.');
    expect(await send(honest, '%20')).toMatch(/name/);

    const table = await send(honest, 'first');
    expect(JSON.parse(table)).toContainEqual({ name: 'first', score: session.game.score });
    expect(await send(honest, 'second')).toBe(table);
  });

  test('stops reading a body that is too long', async ({ recipes }) => {
    let chunks = 0;
    const body = new ReadableStream({
      pull(controller) {
        controller.enqueue(new Uint8Array(20_000).fill(120));
        if (++chunks === 1000) controller.close();
      },
    });
    const options = { method: 'POST', body, duplex: 'half' };
    const reply = await recipes.contest.enterScore(new Request('http://host/?name=x', options));
    expect(await reply.text()).toBe('The text has over 50,000 characters.');
    expect(chunks).toBeLessThan(10);
  });
});
