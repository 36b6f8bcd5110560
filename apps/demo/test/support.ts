import { vi } from 'vitest';

export { playOut } from './games.js';

/** Puts a map in the place of `localStorage`. */
export function fakeStorage(initial: Record<string, string> = {}) {
  const items = new Map(Object.entries(initial));
  const storage = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => void items.set(key, text),
  };
  vi.stubGlobal('localStorage', storage);
  return { items, storage };
}
