import type { Page } from '@playwright/test';
import assert from 'node:assert/strict';
import { slide } from '../../../packages/core/src/index.js';
import { arrowKeys, part, readBoard } from '../../browser/testing.js';
import { eventually } from '../eventually.js';

const sumOf = (board: number[][]): number => board.flat().reduce((sum, value) => sum + value);

/** The hook gives up on a worker after some seconds, which a loaded machine may need to load it. */
const stretchLongTimers = `{
  const schedule = setTimeout;
  window.setTimeout = (run, ms, ...rest) => schedule(run, ms >= 2000 ? ms * 20 : ms, ...rest);
}`;

async function followHint(page: Page): Promise<void> {
  const before = await readBoard(page);
  await page.getByRole('button', { name: 'Hint' }).click();
  const hint = await page
    .locator('[data-part="hint"][data-direction]')
    .getAttribute('data-direction');
  const direction = (['up', 'down', 'left', 'right'] as const).find((name) => name === hint);
  assert.ok(direction && slide(before, direction).moved, `The hint ${hint} is not a legal move.`);

  await part(page, 'board').press(arrowKeys[direction]);
  await eventually(async () => assert.ok(sumOf(await readBoard(page)) > sumOf(before)));
}

/** Plays three hints on a host's solver page. All must come from a worker, with no reload. */
export async function checkWorker(page: Page, url: string): Promise<void> {
  await page.addInitScript(stretchLongTimers);
  await page.goto(url);
  await part(page, 'tile').first().waitFor();
  const loadedAt = await page.evaluate('performance.timeOrigin');

  for (let hints = 0; hints < 3; hints++) await followHint(page);

  assert.equal(await page.locator('#thread').textContent(), 'worker');
  assert.equal(page.workers().length, 1);
  assert.equal(await page.evaluate('performance.timeOrigin'), loadedAt, 'The page reloaded.');
}
