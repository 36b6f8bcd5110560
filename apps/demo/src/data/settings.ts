import * as v from 'valibot';
import { languages } from '../locales/index.js';
import { merges, sizes } from './modes.js';
import { openStored } from './storage/stored.js';

export const themes = ['system', 'light', 'dark'] as const;
export const speeds = ['slow', 'normal', 'fast', 'fastest'] as const;
export const animations = ['off', 'slow', 'normal', 'fast'] as const;

export type Speed = (typeof speeds)[number];

const settingsSchema = v.object({
  theme: v.optional(v.picklist(themes), 'system'),
  // It follows the browser until the visitor picks one.
  language: v.optional(v.picklist(['auto', ...languages]), 'auto'),
  merge: v.optional(v.picklist(merges), 'chain'),
  size: v.optional(v.picklist(sizes), 4),
  speed: v.optional(v.picklist(speeds), 'normal'),
  animation: v.optional(v.picklist(animations), 'normal'),
  sound: v.optional(v.boolean(), false),
  letterKeys: v.optional(v.boolean(), true),
});

type Settings = v.InferOutput<typeof settingsSchema>;

export const storedSettings = openStored('settings', settingsSchema, v.parse(settingsSchema, {}));

export function changeSettings(change: Partial<Settings>): void {
  storedSettings.update((settings) => ({ ...settings, ...change }));
}
