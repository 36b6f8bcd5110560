// The package's declarations, from which its Custom Elements Manifest is written too. They import
// nothing, because the script brings all that it needs.

/**
 * What sets up the game. Each property writes the attribute of its name (`moveLimit` is
 * `move-limit`), and reads the value that is in effect.
 */
export interface Game2048Properties {
  /** Whether merges chain within a move. `classic` is the well-known game, with its scoring. */
  merge: 'chain' | 'classic';
  /** 2 to 8. */
  rows: number;
  /** 2 to 8. */
  columns: number;
  /** The tile that wins. */
  target: number | 'none';
  /** The points for a merge. */
  mergeScore: number | 'tile-value';
  /** The chance that a new tile is a 4. */
  fourChance: number;
  /** The position to start from, with 0 for an empty cell. As text: `2 0 / 0 4`. */
  board: readonly (readonly number[])[] | undefined;
  /** Cells that no tile enters, counted from 0. As text, row first: `0,1 2,2`. */
  obstacles: readonly { readonly row: number; readonly column: number }[] | undefined;
  /** The values of new tiles, each with its weight. As text: `2:8 4:1 8:1`. */
  newTiles: Readonly<Record<number, number>> | undefined;
  /** The score that wins. */
  targetScore: number | undefined;
  /** The number of moves after which the game is lost. */
  moveLimit: number | undefined;
  /** Any text. It decides the tiles of the first game. */
  seed: string | undefined;
  /** Saves the game and the best score in `localStorage`. */
  storageKey: string | undefined;
  /** Light or dark. `inherit` follows the page's `color-scheme`. */
  theme: 'inherit' | 'system' | 'light' | 'dark';
  /** Where keys work. */
  keyboard: 'focus' | 'page' | 'none';
  /** Where a swipe may start. `root` is anywhere in the game. */
  swipe: 'board' | 'root' | 'none';
  /** The length of a plain move in milliseconds. 0 turns animation off. */
  animation: number;
  /** `contain` fills the parent's width and height. */
  fit: 'none' | 'contain';
  /** Takes no input from the player. */
  disabled: boolean;
  /** Removes the buttons and keys for undo and redo. */
  noUndo: boolean;
}

/** The `detail` of a `move`, `win` or `lose` event. */
export interface Game2048EventDetail {
  readonly direction: 'up' | 'down' | 'left' | 'right';
  /** What this move scored. */
  readonly points: number;
  readonly score: number;
  /** Rows of values from the top, with 0 for an empty cell. */
  readonly board: number[][];
  /** The whole game as text, from which a server can compute the score with `deserialize`. */
  readonly save: string;
}

/** The `detail` of a `discard` event. */
export interface Game2048DiscardDetail extends Omit<Game2048EventDetail, 'direction' | 'points'> {
  /** `retry` went back to the same start. `replaced`: another game took this one's place. */
  readonly reason: 'restart' | 'retry' | 'replaced';
}

/** The events of `<game-2048>`. They bubble, out of shadow roots too. */
export interface Game2048EventMap {
  /** A move changed the board. */
  move: CustomEvent<Game2048EventDetail>;
  /** The move won the game. */
  win: CustomEvent<Game2048EventDetail>;
  /** The move lost the game. */
  lose: CustomEvent<Game2048EventDetail>;
  /** A game with moves was given up or replaced. */
  discard: CustomEvent<Game2048DiscardDetail>;
}

/** The 2048 game. Its attributes set it up, and may change while it runs. */
export interface Game2048Element extends HTMLElement, Game2048Properties {
  /** Any of the React package's messages, laid over those of the element's language. */
  messages: Readonly<Record<string, string>> | undefined;
  /** Plays a move, and says whether it was possible. */
  move(direction: 'up' | 'down' | 'left' | 'right'): boolean;
  /** Takes back a move. */
  undo(): void;
  /** Plays again a move that was taken back. */
  redo(): void;
  /** Starts a new game without asking. With a `board`, it starts from there. */
  restart(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048Element;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- the events reach any ancestor
  interface GlobalEventHandlersEventMap extends Game2048EventMap {}
}
