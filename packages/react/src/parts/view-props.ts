import type { Tile } from '@2048/core';
import type { ReactNode } from 'react';
import type { Keys } from '../input/keys.js';
import type { Messages } from '../messages/english.js';
import type { PartProps } from './props.js';

/** How a game looks and takes input. */
export interface GameViewProps extends PartProps {
  /** Take keys while the focus is in the game (the default), anywhere on the page, or never. */
  keyboard?: 'focus' | 'page' | false | undefined;
  keys?: Keys | undefined;
  /** With `'root'`, a swipe may start anywhere in the game. With `false`, a touch scrolls the page. */
  swipe?: boolean | 'root' | undefined;
  /** `durationMs` is the length of a plain move: 150 by default. */
  animation?: boolean | { durationMs?: number | undefined } | undefined;
  /** With `false`, there are no buttons and no keys for undo and redo. */
  undo?: boolean | undefined;
  /** `'inherit'`, the default, follows the host's `color-scheme`. */
  theme?: 'inherit' | 'system' | 'light' | 'dark' | undefined;
  /** Laid over the English wording. */
  messages?: Partial<Messages> | undefined;
  /** For numbers and lists; `'en'` by default. */
  locale?: string | undefined;
  /** Replaces what a tile shows. It is still coloured and animated. */
  renderTile?: ((tile: Tile) => ReactNode) | undefined;
  /** Shows the game with no keys, swipes or buttons. */
  readOnly?: boolean | undefined;
  /** Takes no input. Unlike with `readOnly`, the buttons stay where they are. */
  disabled?: boolean | undefined;
  /** Whether a screen reader is told what happens. By default it is, unless the game is `readOnly`. */
  announce?: boolean | undefined;
  /** Gives the board the focus when the game appears. */
  autoFocus?: boolean | undefined;
  /** With `'contain'`, the game fills its parent's width and height, and spills over neither. */
  fit?: 'contain' | undefined;
  /** What a screen reader calls a tile; its value by default. */
  tileLabel?: ((tile: Tile) => string) | undefined;
}
