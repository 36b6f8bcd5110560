// Visitors' browsers under jsdom, one in use at a time. They play through the site's own hook.
import { legalMoves, serialize } from '@2048/core';
import type { Game, OwnedGameOptions } from '@2048/react';
import { act, createElement, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { readBackup } from '../src/data/backup/file.js';
import { exportBackup, importBackup } from '../src/data/backup/transfer.js';
import type { GameSource } from '../src/data/counting.js';
import { dailyResults } from '../src/data/daily.js';
import type { Mode } from '../src/data/modes.js';
import { pastGamesOf } from '../src/data/past-games.js';
import { flush, readRecords } from '../src/data/records/store.js';
import { dailyOptions, ownOptions } from '../src/data/records/tables.js';
import { storedTallies } from '../src/data/records/tallies.js';
import { statsOf } from '../src/data/stats.js';
import { useSiteGame } from '../src/game/use-site-game.js';
import { database } from './fake-database.js';

export interface Browser {
  storage: Record<string, string>;
  rows: typeof database.rows;
  oldGames: unknown[];
}

export interface Table {
  source: GameSource;
  options: OwnedGameOptions;
}

const mode: Mode = { merge: 'chain', size: 3 };
export const day = '2026-12-20';
export const own: Table = { source: { kind: 'own', mode }, options: ownOptions(mode) };
export const daily: Table = { source: { kind: 'daily', day }, options: dailyOptions(day) };

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });

let current: Browser | undefined;

export function switchTo(browser: Browser): Browser {
  if (current) Object.assign(current, database, { storage: { ...localStorage } });
  current = browser;
  localStorage.clear();
  Object.assign(localStorage, browser.storage);
  Object.assign(database, { rows: browser.rows, oldGames: browser.oldGames });
  return browser;
}

export const newBrowser = (storage: Record<string, string> = {}, oldGames: unknown[] = []) =>
  switchTo({ storage, oldGames, rows: [] });

type Step = (game: Game) => unknown;

/** Each is a legal move, chosen by `pick` and the position. */
export const moves = (count: number, pick = 0): Step[] =>
  Array.from({ length: count }, () => (game) => {
    const legal = legalMoves(game.state);
    return legal.length && game.move(legal[(game.session.cursor + pick) % legal.length]!);
  });

export const toTheEnd = moves(400);
export const undo: Step = (game) => game.undo();
export const hint: Step = (game) => game.dispatch({ type: 'assist' });
export const giveUp: Step = (game) => (game.fixedStart ? game.retry() : game.restart());

/** Opens a table, takes the steps, and leaves. It gives the game as it was left. */
export async function visit({ source, options }: Table, ...steps: (Step | Step[])[]) {
  let game!: Game;
  function Screen() {
    const latest = useSiteGame(source, options);
    useEffect(() => void (game = latest));
    return null;
  }
  const root = createRoot(document.createElement('div'));
  act(() => root.render(createElement(Screen)));
  for (const step of steps.flat()) act(() => void step(game));
  act(() => root.unmount());
  await flush();
  return game;
}

/** Null for a game with no moves, whose seed is left to chance. */
export async function positionAt(table: Table) {
  const { session, best } = await visit(table);
  return { save: session.length ? serialize(session) : null, best };
}

export const exportText = async () => (await exportBackup()).text;

export async function importText(text: string) {
  const backup = await readBackup({ size: text.length, text: async () => text } as Blob);
  if (typeof backup === 'string') throw new Error(backup);
  return importBackup(backup);
}

/** All that the statistics screen is drawn from. */
export async function shown() {
  const { records, problem } = await readRecords();
  const sorted = records.toSorted((one, other) => one.id.localeCompare(other.id));
  return {
    problem,
    records: sorted,
    stats: statsOf(mode, sorted, storedTallies.read()),
    results: dailyResults(sorted),
    past: pastGamesOf(sorted),
  };
}
