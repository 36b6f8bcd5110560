// The games under way and their best scores, which the component stores under keys of its own making.
import { deserialize, type Session } from '@2048/core';
import { keyPrefix } from './storage/stored.js';

/** Every item of the site in `localStorage`, by its key without the prefix. None if that is blocked. */
export function readItems(): Record<string, string> {
  const prefix = `${keyPrefix}:`;
  try {
    return Object.fromEntries(
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix))
        .sort()
        .map((key) => [key.slice(prefix.length), localStorage.getItem(key) ?? '']),
    );
  } catch {
    return {};
  }
}

/** A key of the component's: see docs/saving.md. */
const gameKey = /^((?:play|daily|challenge:.*?)(?::[\d-]+)?:\d,\d,[^:]+:)(?:best|game\d(:.*|))$/s;

export interface GamePlace {
  readonly kind: 'own' | 'daily' | 'challenge';
  /** The names under which the component looks for the game, in order. */
  readonly slots: readonly string[];
}

export function isBestName(name: string): boolean {
  const match = gameKey.exec(name);
  return !!match && match[2] === undefined;
}

/** What an item's name says of the game in it, if it names one. */
export function placeOf(name: string): GamePlace | undefined {
  const [, before, after] = gameKey.exec(name) ?? [];
  if (after === undefined) return undefined;
  return {
    kind: (['daily', 'challenge'] as const).find((kind) => name.startsWith(kind)) ?? 'own',
    slots: Array.from({ length: 9 }, (_, index) => `${before}game${index + 1}${after}`),
  };
}

export function readSavedGames(): Session[] {
  return Object.entries(readItems()).flatMap(([name, text]) => {
    const saved = placeOf(name) && deserialize(text);
    return saved?.ok ? [saved.value] : [];
  });
}
