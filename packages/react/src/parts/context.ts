'use client';

import type { Tile } from '@2048/core';
import {
  createContext,
  useContext,
  type HTMLAttributes,
  type ReactNode,
  type RefObject,
} from 'react';
import type { Picker } from '../input/use-picking.js';
import type { Wording } from '../messages/wording.js';
import type { Game } from '../hooks/types.js';

/** The DOM props that every part passes on to its element. */
export type PartProps = HTMLAttributes<HTMLDivElement>;

/** What the root shares with its parts. */
export interface RootContext {
  readonly game: Game;
  readonly wording: Wording;
  /** How long a plain move takes; 0 with animation off. */
  readonly durationMs: number;
  readonly rootRef: RefObject<HTMLDivElement | null>;
  /** `GameBoard` sets it, for the other parts to find the board. */
  readonly boardRef: RefObject<HTMLDivElement | null>;
  /** Where a swipe may start: `true` is the board. It is false while read-only or disabled. */
  readonly swipe: boolean | 'root';
  readonly undo: boolean;
  readonly readOnly: boolean;
  readonly disabled: boolean;
  /** The id of the text that tells the keys, if there are any. */
  readonly keysHelpId: string | undefined;
  /** For the board to call as it begins and ends picking cells. */
  readonly setPicker: (picker: Picker | null) => void;
  readonly renderTile: ((tile: Tile) => ReactNode) | undefined;
  readonly tileLabel: ((tile: Tile) => string) | undefined;
  /** Starts a new game, asking first if one is under way. */
  readonly requestRestart: () => void;
}

export const Context = /* @__PURE__ */ createContext<RootContext | null>(null);

export function useRoot(part: string): RootContext {
  const context = useContext(Context);
  if (!context) throw new Error(`<${part}> must be inside <GameRoot> or <Game2048>.`);
  return context;
}

/** A part's own class and `data-part`, joined with the props that its host gave it. */
export function partProps(
  name: string,
  props: PartProps = {},
): PartProps & { 'data-part': string } {
  const className = `g2048-${name} ${props.className ?? ''}`.trim();
  return { 'data-part': name, ...props, className };
}
