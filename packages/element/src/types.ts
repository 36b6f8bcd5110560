// The package's declarations. They import nothing, because the script brings all that it needs.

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

/** The events of `<game-2048>`. They bubble, out of shadow roots too. */
export interface Game2048EventMap {
  move: CustomEvent<Game2048EventDetail>;
  win: CustomEvent<Game2048EventDetail>;
  lose: CustomEvent<Game2048EventDetail>;
}

/** `<game-2048>`. Its attributes set up the game, and may change while it runs. */
export interface Game2048Element extends HTMLElement {
  /** Any of the React package's messages, laid over those of the element's language. */
  messages: Readonly<Record<string, string>> | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048Element;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- the events reach any ancestor
  interface GlobalEventHandlersEventMap extends Game2048EventMap {}
}
