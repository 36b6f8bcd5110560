import { describe, expect, test } from 'vitest';
import { findBreaks } from './find-breaks.js';
import { readReports, releasedVersions } from './reports.js';

const released = readReports(releasedVersions().sort()[0]);

/** What is found once `text` has become `replacement` in every report. */
function breaksAfter(text: string, replacement: string) {
  const edited = Object.entries(released).map(([entry, report]) => [
    entry,
    report.replaceAll(text, replacement),
  ]);
  expect(Object.fromEntries(edited)).not.toEqual(released);
  return findBreaks(released, Object.fromEntries(edited));
}

test.each(releasedVersions())('the reports keep what %s promised', (version) => {
  expect(findBreaks(readReports(version), readReports())).toEqual([]);
});

test("today's reports could be released", () => {
  expect(findBreaks(readReports(), readReports())).toEqual([]);
});

describe('additions and widenings pass', () => {
  test.each([
    ['an export', 'export const english', 'export const french: Messages;\nexport const english'],
    ['an optional message', 'won: string;', 'won: string; paused?: string;'],
    ['an optional option', 'storageKey?: string', 'pause?: boolean; storageKey?: string'],
    ['an optional argument', 'isWon(state: GameState', 'isWon(state: GameState, at?: number'],
    ['an action', "readonly type: 'continue';", "type: 'edit' } | { readonly type: 'continue';"],
    ['an error code', "'invalid-seed'", "'invalid-seed' | 'invalid-edit'"],
    ['a wider prop', 'swipe?: boolean', "swipe?: 'root' | boolean"],
    ['a field on what a hook gives', 'readonly best: number;', 'best: number; age: number;'],
    ['a result where there was none', 'retry: () => void', 'retry: () => boolean'],
    ['a renamed helper type', 'GameActions', 'Commands'],
  ])('%s', (_, text, replacement) => {
    expect(breaksAfter(text, replacement)).toEqual([]);
  });
});

describe('breaks are found', () => {
  test.each([
    ['isWon is gone', 'export function isWon', 'function isWon'],
    ['KeyAction is gone', 'export type KeyAction', 'type KeyAction'],
    ['Game.canRedo is gone', 'readonly canRedo: boolean;', ''],
    ['GameViewProps.locale is gone', 'locale?: string | undefined;', ''],
    ['GameViewProps.animation.durationMs is gone', 'durationMs?:', 'ms?:'],
    ['slide(rules) is gone', ', rules?: Partial<Rules>)', ')'],
    ['GameViewProps.theme no longer takes "system"', "'system' | ", ''],
    ['TextErrorCode no longer takes "ragged"', "'ragged' | ", ''],
    ['Simulator.reseed(seed) no longer takes string', 'reseed(seed: Seed)', 'reseed(seed: number)'],
    ['Messages.paused is now required', 'won: string;', 'won: string; paused: string;'],
    ['Rules.walls is now required', 'readonly rows: number;', 'rows: number; walls: number;'],
    ['UseSolverOptions.depth is now required', 'intervalMs?:', 'depth: number; intervalMs?:'],
    ['OwnedGameOptions.storageKey is now required', 'storageKey?: string', 'storageKey: string'],
    ['useGame(options) is now required', 'useGame(options?', 'useGame(options'],
    ['GameAction.by is now required', "readonly type: 'move';", "type: 'move'; by: string;"],
    ['GameError(cause) is now required', 'message: string)', 'message: string, cause: Error)'],
    ['Messages.won may now be undefined', 'won: string;', 'won?: string;'],
    [
      'serialize() may now be null',
      '(session: Session): string',
      '(session: Session): string|null',
    ],
    ['GameStatus may now be "paused"', "'playing' |", "'playing' | 'paused' |"],
    [
      'GameStorage.getItem() may now be Promise<string>',
      'getItem(key: string):',
      'getItem(key: string): Promise<string> |',
    ],
    [
      'GameBoard(props).size is now required',
      'GameBoard: ForwardRefExoticComponent<',
      'GameBoard: ForwardRefExoticComponent<{ size: number } & ',
    ],
  ])('%s', (found, text, replacement) => {
    expect(breaksAfter(text, replacement)).toContain(found);
  });
});
