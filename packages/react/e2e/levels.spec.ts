import {
  addStyle,
  expect,
  expectNoAxeViolations,
  paintedContrasts,
  part,
  picture,
  play,
  press,
  show,
  test,
} from './support.js';

const board = picture('8 8 32 . / 2 . 4 . / . . . . / . . . .');
const obstacles = [{ row: 2, column: 2 }];

test('an obstacle stands out in both themes and in forced colours, and takes a fill', async ({
  page,
}) => {
  const contrast = async () =>
    (await paintedContrasts(page, '[data-part="obstacle"]'))[0]!.contrast;
  for (const theme of ['light', 'dark']) {
    await show(page, { board, rules: { obstacles }, theme });
    expect(await contrast(), theme).toBeGreaterThan(3);
  }
  await addStyle(page, '#app { --g2048-obstacle: rgb(1, 2, 3) }');
  await expect(part(page, 'obstacle')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await page.emulateMedia({ forcedColors: 'active' });
  expect(await contrast()).toBeGreaterThan(7);
});

test('a level has no axe violation, and its overlay covers the board alone', async ({ page }) => {
  await play(page, { board, rules: { obstacles, moveLimit: 1 } });
  await expectNoAxeViolations(page);
  await press(page, ['left']);
  await expectNoAxeViolations(page);
  const overlay = (await part(page, 'overlay').boundingBox())!;
  for (const [side, length] of Object.entries((await part(page, 'board').boundingBox())!)) {
    expect(Reflect.get(overlay, side), side).toBeCloseTo(length, 0);
  }
});

test('in every language, a won level fits a box of 240 px', async ({ page }) => {
  await addStyle(page, '#app { height: 240px }');
  const faults = await page.evaluate(
    (props) => {
      const app = document.getElementById('app')!;
      const game = host.sessionReducer(host.createSession(props), {
        type: 'move',
        direction: 'left',
      });
      return Object.entries(host.locales).flatMap(([language, messages]) =>
        [240, 290].flatMap((width) => {
          app.style.width = `${width}px`;
          host.render(host.game({ session: game, messages, fit: 'contain' }));
          const room = app.getBoundingClientRect();
          return [...app.querySelectorAll<HTMLElement>('[data-part]')]
            .filter((element) => {
              const { left, top, right, bottom } = element.getBoundingClientRect();
              const spills = [room.left - left, room.top - top, right - room.right];
              return Math.max(...spills, bottom - room.bottom) > 0.6;
            })
            .map(({ dataset }) => `${language} at ${width}: ${dataset.part} spills`);
        }),
      );
    },
    { board, rules: { obstacles, moveLimit: 120, targetScore: 12000, mergeScore: 12000 } },
  );
  expect(faults).toEqual([]);
  await expect(part(page, 'overlay')).toHaveAttribute('data-ending', 'won');
});
