import assert from 'node:assert/strict';
import type { GameState } from '../../../packages/core/src/index.js';
import type { Tab } from '../browsers/tab.js';
import { eventually } from '../eventually.js';
import { directions, positions } from '../seeded-game.js';

async function expectPosition(tab: Tab, game: string, { tiles, score }: GameState): Promise<void> {
  const shown = await tab.evaluate(`({
    tiles: [...${game}.querySelectorAll('[data-part="tile"]')]
      .map(({ dataset }) => [dataset.row, dataset.column, dataset.value].join())
      .sort(),
    score: ${game}.querySelector('[data-part="score"]').dataset.value,
  })`);
  assert.deepEqual(shown, {
    tiles: tiles.map(({ row, column, value }) => [row, column, value].join()).sort(),
    score: String(score),
  });
}

/** Plays with real keys, and checks every position. `game` is an expression for what holds it. */
export async function playSeededGame(tab: Tab, game: string): Promise<void> {
  await tab.evaluate(`${game}.querySelector('[data-part="board"]').focus()`);
  for (const [move, position] of positions.entries()) {
    await eventually(() => expectPosition(tab, game, position));
    const direction = directions[move];
    if (direction) await tab.press(direction);
  }
}

/** Plays the seeded game on a React host's plain page. */
export async function checkPlay(tab: Tab): Promise<void> {
  // A server sends the game with no seed empty, so its tiles show that the page has hydrated.
  await eventually(async () => {
    const tiles = `document.querySelectorAll('#bare [data-part="tile"]').length`;
    assert.equal(await tab.evaluate(tiles), 2);
  });
  await playSeededGame(tab, `document.querySelector('#seeded')`);
}
