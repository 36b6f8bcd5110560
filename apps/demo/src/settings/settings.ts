import { merges, sizes, type Mode } from '../play/modes.js';
import { isOneOf } from '../storage/checks.js';
import { openStored } from '../storage/stored.js';

export const themes = ['system', 'light', 'dark'] as const;
export const languages = ['en', 'zh-CN'] as const;
export const speeds = ['slow', 'normal', 'fast', 'fastest'] as const;

export type Language = (typeof languages)[number];
export type Speed = (typeof speeds)[number];

export interface Settings extends Mode {
  readonly theme: (typeof themes)[number];
  /** `'auto'` until the visitor picks one. */
  readonly language: Language | 'auto';
  readonly speed: Speed;
}

const defaults: Settings = {
  theme: 'system',
  language: 'auto',
  merge: 'chain',
  size: 4,
  speed: 'normal',
};

export const storedSettings = openStored<Settings>('settings', defaults, (fields) => {
  const { theme, language, merge, size, speed } = { ...defaults, ...fields };
  const isReadable =
    isOneOf(themes, theme) &&
    isOneOf(['auto', ...languages] as const, language) &&
    isOneOf(merges, merge) &&
    isOneOf(sizes, size) &&
    isOneOf(speeds, speed);
  return isReadable ? { theme, language, merge, size, speed } : undefined;
});

export function changeSettings(change: Partial<Settings>): void {
  storedSettings.update((settings) => ({ ...settings, ...change }));
}
