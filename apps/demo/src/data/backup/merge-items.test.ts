import { serialize, sessionReducer, type Session } from '@2048/core';
import { expect, test } from 'vitest';
import { backupOf } from '../../../test/backups.js';
import { fakeStorage, playOut } from '../../../test/support.js';
import { mergeItems } from './merge-items.js';

const own = 'play:4,4,chain,4,2048,0.1:game1';
const daily = 'daily:2026-12-20:4,4,chain,4,2048,0.1:game1:daily-2026-12-20';

const moments = playOut({ seed: 1 });
const [early, late] = [moments[4]!, moments[19]!];
const stranger = playOut({ seed: 2 })[2]!;
const helped = sessionReducer(early, { type: 'assist' });

/** The save that lies under `name` after the import, and what became of the file's game. */
function importOver(name: string, here: Session, there: Session) {
  const key = `g2048-site:${name}`;
  const { items } = fakeStorage({ [key]: serialize(here) });
  const [merged] = mergeItems(JSON.parse(backupOf([], { [name]: serialize(there) })), []);
  return { stored: items.get(key), merged };
}

test('a game that was played on in another browser goes on from there', () => {
  expect(importOver(own, early, late)).toEqual({ stored: serialize(late), merged: 'added' });
});

test('an earlier moment of the game under way is nothing new', () => {
  expect(importOver(own, late, early)).toEqual({ stored: serialize(late), merged: 'known' });
});

test.each([
  ['another game', own, stranger],
  ['a mark of help', own, helped],
  ['a try that merely begins alike', daily, early],
])('%s stays, and the game from the file joins the past games', (_, name, here) => {
  expect(importOver(name, here, late)).toMatchObject({
    stored: serialize(here),
    merged: { save: serialize(late), outcome: 'displaced' },
  });
});
