// A key or a swipe that the game takes goes no further, and any other reaches the host.
import type { Page } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import {
  addStyle,
  boardAfter,
  calls,
  expect,
  expectBoard,
  part,
  press,
  show,
  test,
  touchSwipe,
} from './support.js';

declare const Reveal: import('reveal.js').RevealApi;
declare const Swiper: typeof import('swiper').default;

const seed = 7;
const installed = (file: string) => ({
  path: fileURLToPath(new URL(`../node_modules/${file}`, import.meta.url)),
});

test.use({ hasTouch: true });

async function mouseSwipe(page: Page, selector: string, right: number, down: number) {
  const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 6 });
  await page.mouse.up();
}

for (const keyboard of ['focus', 'page']) {
  for (const inShadow of [false, true]) {
    test(`keyboard="${keyboard}"${inShadow ? ' in a shadow root' : ''} spares a book's shortcuts`, async ({
      page,
    }) => {
      await page.evaluate(
        ([keyboard, inShadow]) => {
          // As in mdBook: it was there first, and does not ask whether the key has been handled.
          const shortcut = ({ type, key }: KeyboardEvent) =>
            key !== 'Unidentified' && host.calls.push(`${type} ${key}`);
          const listen = (target: HTMLElement | Document | Window | null) => {
            target?.addEventListener('keydown', shortcut as EventListener);
            target?.addEventListener('keyup', shortcut as EventListener);
          };
          [document.body, document, window].forEach(listen);
          const game = host.game({ seed: 7, keyboard, onMove: undefined });
          if (inShadow) {
            const shadow = document.body.appendChild(document.createElement('div'));
            host.render(host.createPortal(game, shadow.attachShadow({ mode: 'open' })));
          } else {
            host.render(
              host.h('div', { ref: listen, onKeyDown: shortcut, onKeyUp: shortcut }, game),
            );
          }
        },
        [keyboard, inShadow] as const,
      );
      if (keyboard === 'focus') await part(page, 'board').focus();
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('s');
      await part(page, 'board').press('ArrowRight');
      await part(page, 'undo').press('Space');
      await expectBoard(page, boardAfter({ seed }, ['left', 'down']));
      expect(await calls(page)).toEqual([]);

      await page.keyboard.press('x');
      const heard = Array(inShadow ? 3 : 5);
      expect(await calls(page)).toEqual([...heard.fill('keydown x'), ...heard.fill('keyup x')]);
    });
  }
}

test("the host's handlers on what has the focus can still cancel a key", async ({ page }) => {
  await page.evaluate(() => {
    const { h } = host;
    const onKeyDown = (event: KeyboardEvent) => event.key === 'ArrowUp' && event.preventDefault();
    const button = h('button', { onKeyDown }, 'Mine');
    host.render(h('div', null, button, host.game({ seed: 7, keyboard: 'page', children: button })));
  });
  for (const button of await page.getByRole('button', { name: 'Mine' }).all()) {
    await button.press('ArrowUp');
    await button.press('ArrowLeft');
  }
  await expectBoard(page, boardAfter({ seed }, ['left', 'left']));
});

test('reveal.js stays on its slide, and turns it for what the game leaves', async ({ page }) => {
  await page.addScriptTag(installed('reveal.js/dist/reveal.js'));
  await page.addStyleTag(installed('reveal.js/dist/reveal.css'));
  await addStyle(page, '#app { position: fixed; inset: 0 }');
  await page.evaluate(async () => {
    const { h } = host;
    const slide = (child: React.ReactNode) => h('section', null, child);
    const game = host.game({ seed: 7, keyboard: 'page' });
    const slides = h('div', { className: 'slides' }, slide('A'), slide(game), slide('C'));
    host.render(h('div', { className: 'reveal' }, slides));
    await Reveal.initialize({ transition: 'none' });
    Reveal.slide(1);
  });
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  await press(page, ['left']);
  await touchSwipe(part(page, 'board'), 200, 0);
  await press(page, ['left', 'down']);
  await part(page, 'undo').press('Space');
  await expectBoard(page, boardAfter({ seed }, ['left', 'right', 'left']));
  expect(await slide()).toBe(1);

  await touchSwipe(part(page, 'score'), -200, 0);
  await expect.poll(slide).toBe(2);
  await page.keyboard.press('p');
  await expect.poll(slide).toBe(1);
});

test('Swiper stays on its slide, and slides for what the game leaves', async ({ page }) => {
  await page.addScriptTag(installed('swiper/swiper-bundle.js'));
  await page.addStyleTag(installed('swiper/swiper-bundle.css'));
  await addStyle(page, '#app { width: 400px; margin: auto }');
  const swiper = await page.evaluateHandle(() => {
    const { h } = host;
    const slide = (child: React.ReactNode) => h('div', { className: 'swiper-slide' }, child);
    const slides = [slide('A'), slide(host.game({ seed: 7 })), slide('C')];
    const wrapper = h('div', { className: 'swiper-wrapper' }, ...slides);
    host.render(h('div', { className: 'swiper' }, wrapper));
    return new Swiper('.swiper', { initialSlide: 1, keyboard: true, speed: 0 });
  });
  const offset = () => swiper.evaluate(({ translate }) => translate);
  await touchSwipe(part(page, 'board'), -300, 0);
  await mouseSwipe(page, '[data-part="board"]', 300, 0);
  await press(page, ['left']);
  // A slider that missed the release would now follow the mouse.
  await page.mouse.move(500, 300, { steps: 3 });
  await expectBoard(page, boardAfter({ seed }, ['left', 'right', 'left']));
  expect(await offset()).toBe(-400);

  await mouseSwipe(page, '[data-part="score"]', -300, 0);
  await expect.poll(offset).toBe(-800);
});

for (const inShadow of [false, true]) {
  test(`a page that compares the ends of a press sees no swipe${inShadow ? ' in a shadow root' : ''}`, async ({
    page,
  }) => {
    await page.evaluate((inShadow) => {
      const listen = (element: HTMLElement) => {
        for (const types of ['pointerdown pointerup', 'mousedown mouseup', 'touchstart touchend']) {
          const [down, up] = types.split(' ') as [string, string];
          const xOf = (event: Event) =>
            event instanceof TouchEvent
              ? event.changedTouches[0]!.pageX
              : (event as MouseEvent).clientX;
          let start = NaN;
          element.addEventListener(down, (event) => (start = xOf(event)));
          element.addEventListener(up, (event) => host.calls.push(`${up} ${xOf(event) - start}`));
        }
      };
      const game = host.game({ seed: 7, onMove: undefined });
      const shadow = document.body
        .appendChild(document.createElement('div'))
        .attachShadow({ mode: 'open' });
      shadow.append(document.querySelector('link[rel="stylesheet"]')!.cloneNode());
      host.render(host.h('div', null, inShadow ? host.createPortal(game, shadow) : game));
      listen(inShadow ? document.body : document.querySelector('#app > div')!);
    }, inShadow);
    await expect(part(page, 'board')).toHaveCSS('touch-action', 'pinch-zoom');
    await touchSwipe(part(page, 'board'), -120, 0);
    await mouseSwipe(page, '[data-part="board"]', 120, 0);
    await expectBoard(page, boardAfter({ seed }, ['left', 'right']));
    await mouseSwipe(page, '[data-part="score"]', 120, 0);
    expect(await calls(page)).toEqual([
      ...['pointerup 0', 'touchend 0', 'pointerup 0', 'mouseup 0'],
      ...['pointerup 120', 'mouseup 120'],
    ]);
  });
}

test('in a turned or mirrored parent, tiles follow the finger', async ({ page }) => {
  for (const [transform, move] of [
    ['rotate(90deg)', 'down'],
    ['rotate(180deg) scale(0.7)', 'right'],
    ['rotate(-60deg)', 'up'],
    ['scaleX(-1)', 'right'],
  ] as const) {
    await addStyle(page, `#app { width: 400px; margin: auto; transform: ${transform} }`);
    await page.evaluate(() => host.render(null));
    await show(page, { seed });
    await touchSwipe(part(page, 'board'), -120, 0);
    await expectBoard(page, boardAfter({ seed }, [move]));
  }
});
