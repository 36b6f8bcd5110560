import { chainRules, classicRules, type Rules } from '@2048/core';
import type { GameViewProps, OwnedGameOptions } from '@2048/react';
import type { Language } from '../../locales/index.js';

export const formats = ['react', 'script'] as const;
export const targets = [32, 256, 2048, 8192, 0] as const;
export const keyboards = ['focus', 'page', 'off'] as const;
export const gameThemes = ['inherit', 'system', 'light', 'dark'] as const;
export const palettes = ['standard', 'warm'] as const;
export const longestSeed = 100;

export const ranges = {
  rows: { min: 2, max: 8, step: 1 },
  columns: { min: 2, max: 8, step: 1 },
  durationMs: { min: 0, max: 600, step: 50 },
  width: { min: 240, max: 512, step: 8 },
  radius: { min: 0, max: 32, step: 2 },
};

export const colourNames = ['accent', 'board', 'cell', 'panel', 'tile-2', 'tile-4'] as const;

export type ColourName = (typeof colourNames)[number];

/** What the playground's form holds. */
export interface Options {
  /** A React component, or a script tag and its element. */
  readonly format: (typeof formats)[number];
  readonly merge: Rules['merge'];
  readonly rows: number;
  readonly columns: number;
  /** 0 for none. */
  readonly target: number;
  /** Empty for a random game. */
  readonly seed: string;
  readonly keyboard: (typeof keyboards)[number];
  /** 0 for no animation. */
  readonly durationMs: number;
  readonly swipe: boolean;
  readonly undo: boolean;
  readonly arrows: boolean;
  readonly readOnly: boolean;
  readonly theme: (typeof gameThemes)[number];
  readonly palette: (typeof palettes)[number];
  readonly language: Language;
  readonly width: number;
  readonly radius: number;
  readonly colours: Readonly<Partial<Record<ColourName, string>>>;
}

/** These give `<Game2048 />` with no props. */
export const plainOptions: Options = {
  format: 'react',
  merge: 'chain',
  rows: 4,
  columns: 4,
  target: 2048,
  seed: '',
  keyboard: 'focus',
  durationMs: 150,
  swipe: true,
  undo: true,
  arrows: false,
  readOnly: false,
  theme: 'inherit',
  palette: 'standard',
  language: 'en',
  width: 512,
  radius: 14,
  colours: {},
};

/** What both the live component and the code are made from, so that they cannot differ. */
export interface Recipe {
  /** Only those that differ from the component's defaults. */
  readonly props: Pick<OwnedGameOptions, 'rules' | 'seed'> &
    Pick<GameViewProps, 'keyboard' | 'swipe' | 'animation' | 'undo' | 'theme' | 'readOnly'>;
  readonly variables: Readonly<Record<string, string>>;
  /** With the warm theme's stylesheet, under the variables. */
  readonly warm: boolean;
  readonly chinese: boolean;
  readonly arrows: boolean;
}

function changedRules({ merge, rows, columns, target }: Options): Partial<Rules> {
  return {
    ...(merge === 'classic' && { merge, mergeScore: classicRules.mergeScore }),
    ...(rows !== chainRules.rows && { rows }),
    ...(columns !== chainRules.columns && { columns }),
    ...(target !== chainRules.target && { target: target || null }),
  };
}

/** Black or white, whichever has the higher contrast on a colour written as #rrggbb. */
function inkOn(colour: string): string {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const level = parseInt(colour.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
    return sum + weight * level ** 2.2;
  }, 0);
  return luminance > 0.18 ? '#000000' : '#ffffff';
}

/** The variable for the text that lies on each colour. */
const inks: Partial<Record<ColourName, string>> = {
  accent: 'accent-text',
  panel: 'text',
  'tile-2': 'tile-2-text',
  'tile-4': 'tile-4-text',
};

function variablesOf({ width, radius, colours }: Options): Record<string, string> {
  const variables: Record<string, string> = {};
  if (width !== plainOptions.width) variables['--g2048-width'] = `${width}px`;
  if (radius !== plainOptions.radius) {
    variables['--g2048-radius'] = `${radius}px`;
    variables['--g2048-tile-radius'] = `${radius}%`;
  }
  for (const name of colourNames) {
    const colour = colours[name];
    if (!colour) continue;
    variables[`--g2048-${name}`] = colour;
    if (inks[name]) variables[`--g2048-${inks[name]}`] = inkOn(colour);
  }
  return variables;
}

/** The element has no attributes for some options, so with a script tag they keep their defaults. */
function inEffect(options: Options): Options {
  const { arrows, readOnly } = plainOptions;
  return options.format === 'react' ? options : { ...options, arrows, readOnly };
}

export function recipeOf(chosen: Options): Recipe {
  const options = inEffect(chosen);
  const { seed, keyboard, durationMs, swipe, undo, theme, readOnly } = options;
  const rules = changedRules(options);
  return {
    props: {
      ...(Object.keys(rules).length > 0 && { rules }),
      ...(seed !== '' && { seed }),
      ...(keyboard !== 'focus' && { keyboard: keyboard === 'page' && keyboard }),
      ...(!swipe && { swipe }),
      ...(durationMs !== plainOptions.durationMs && {
        animation: durationMs > 0 && { durationMs },
      }),
      ...(!undo && { undo }),
      ...(theme !== 'inherit' && { theme }),
      ...(readOnly && { readOnly }),
    },
    variables: variablesOf(options),
    warm: options.palette === 'warm',
    chinese: options.language === 'zh-CN',
    arrows: options.arrows,
  };
}
