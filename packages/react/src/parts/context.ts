'use client';

import type { Tile } from '@2048/core';
import { createContext, useContext, type ReactNode, type RefObject } from 'react';
import type { Picker } from '../input/use-picking.js';
import type { Wording } from '../messages/wording.js';
import type { Game } from '../hooks/types.js';

/** How the parts find each other. Each part sets its own while it is on show. */
export interface PartRefs {
  readonly rootRef: RefObject<HTMLDivElement | null>;
  readonly boardRef: RefObject<HTMLDivElement | null>;
  readonly overlayRef: RefObject<HTMLDivElement | null>;
  /** The overlay's Keep going button. */
  readonly continueRef: RefObject<HTMLButtonElement | null>;
  /** The prompt's Cancel button. */
  readonly cancelRef: RefObject<HTMLButtonElement | null>;
}

/** What the root shares with its parts. */
export interface RootContext extends PartRefs {
  readonly game: Game;
  readonly wording: Wording;
  /** How long a plain move takes; 0 with animation off. */
  readonly durationMs: number;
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
  /** It is false while disabled, except in an overlay that the host opened. */
  readonly canRestart: boolean;
  /** Starts a new game at once. */
  readonly restart: () => void;
  /** Starts a new game, asking first if one is under way. */
  readonly requestRestart: () => void;
  /** The question before a new game, while it is being asked. */
  readonly prompt: ReactNode;
  /** Leaves the showing of the prompt to a stage, until the result is called. */
  readonly addStage: () => () => void;
  /** For a part that opens or closes without the root's knowing. */
  readonly reviewFocus: () => void;
}

export const Context = /* @__PURE__ */ createContext<RootContext | null>(null);

export function useRoot(part: string): RootContext {
  const context = useContext(Context);
  if (!context) throw new Error(`<${part}> must be inside <GameRoot> or <Game2048>.`);
  return context;
}
