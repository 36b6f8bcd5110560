import type { CellPickEvent } from '@2048/react';
import type { Page } from '@playwright/test';
import {
  calls,
  expect,
  expectBoard,
  expectNoAxeViolations,
  part,
  picture,
  press,
  test,
  touchSwipe,
} from './support.js';

const board = picture('2 . 8 / . 4 . / . . .');

/** A game whose Pick button turns picking on and off. */
const showPicker = (page: Page, props: object = {}) =>
  page.evaluate(
    ([board, props]) => {
      const { h, React } = host;
      const onCellPick = ({ row, column, tile }: CellPickEvent) =>
        host.calls.push(`${row},${column}: ${tile && tile.value}`);
      function Scene() {
        const [picks, setPicks] = React.useState(false);
        return h(
          host.GameRoot,
          { game: host.useGame({ board, seed: 1 }), ...props },
          h(host.GameBoard, { onCellPick: picks ? onCellPick : undefined }),
          h('button', { onClick: () => setPicks(!picks) }, 'Pick'),
        );
      }
      host.render(h(Scene));
    },
    [board, props] as const,
  );

const pickButton = (page: Page) => page.getByRole('button', { name: 'Pick' });

/** What has the focus for a screen reader, which is not always what has it in the DOM. */
async function activeCell(page: Page) {
  const cdp = await page.context().newCDPSession(page);
  const { nodes } = await cdp.send('Accessibility.getFullAXTree');
  const grid = nodes.find(({ role }) => role?.value === 'grid')!;
  const active = grid.properties!.find(({ name }) => name === 'activedescendant');
  const id = active?.value.relatedNodes![0]!.backendDOMNodeId;
  const cell = id && nodes.find(({ backendDOMNodeId }) => backendDOMNodeId === id)!;
  return cell && `${cell.role!.value} ${cell.name!.value}`;
}

test('arrows and Enter pick in place of moving, for a screen reader too', async ({ page }) => {
  await showPicker(page);
  await part(page, 'board').focus();
  expect(await activeCell(page)).toBe('gridcell 2');

  await pickButton(page).click();
  await press(page, ['right', 'down']);
  await expect(part(page, 'board')).toBeFocused();
  await expect(part(page, 'board')).toHaveAccessibleDescription(/pick it with Enter/);
  expect(await activeCell(page)).toBe('gridcell 4');
  const cursor = page.locator('.g2048-cursor');
  await expect(cursor).toBeVisible();
  expect(await cursor.boundingBox()).toEqual(await page.getByRole('gridcell').nth(4).boundingBox());
  await expectNoAxeViolations(page);

  for (const key of ['Enter', 'End', 'KeyW', 'ArrowUp', 'ArrowRight', 'Space', 'KeyS', 'Home']) {
    await page.keyboard.press(key);
  }
  // The second is the repeat of a held key.
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await calls(page)).toEqual(['1,1: 4', '0,2: 8', '1,0: null']);
  await expectBoard(page, board);

  await pickButton(page).click();
  await press(page, ['down']);
  await expect(part(page, 'tile').filter({ hasText: '8' })).toHaveAttribute('data-row', '2');
  await expect(cursor).toHaveCount(0);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  for (const swipe of [true, 'root']) {
    test(`with swipe=${swipe}, a tap picks and a swipe does nothing`, async ({ page }) => {
      await showPicker(page, { swipe });
      await pickButton(page).tap();
      await part(page, 'tile').filter({ hasText: '8' }).tap();
      await page.getByRole('gridcell').nth(7).tap();
      await touchSwipe(part(page, 'board'), -120, 0);
      expect(await calls(page)).toEqual(['0,2: 8', '2,1: null']);
      await expectBoard(page, board);
    });
  }
});

test('a disabled or read-only board picks nothing, and holds no screen reader', async ({
  page,
}) => {
  for (const props of [{ disabled: true }, { readOnly: true }]) {
    await showPicker(page, props);
    await pickButton(page).click();
    await part(page, 'tile').first().click({ force: true });
    await part(page, 'board').press('Enter');
    expect(await activeCell(page)).toBeUndefined();
  }
  expect(await calls(page)).toEqual([]);
});
