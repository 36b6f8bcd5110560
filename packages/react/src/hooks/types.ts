import type { Board, Direction, GameState, Rules, Seed, Session, SessionAction } from '@2048/core';
import type {
  AsyncGameStorage,
  GameStorage,
  StorageError,
  StorageErrorCode,
} from '../saving/storage.js';
import type { ActionEvent, GameCallbacks } from '../store/events.js';

/** A game that the hook owns. Rules, seed and board are compared by value. */
export interface OwnedGameOptions extends GameCallbacks {
  /** Laid over the chain rules. */
  rules?: Partial<Rules> | undefined;
  seed?: Seed | undefined;
  /** Start from exactly this position. The New game button then retries it. */
  board?: Board | undefined;
  /** Start from this session, in place of `rules`, `seed` and `board`. It is read only once. */
  defaultSession?: Session | undefined;
  /** Whether New game goes back to the same start. By default it does if a `board` is given. */
  fixedStart?: boolean | undefined;
  /** Turns saving on. Each set of rules, seed and board has its own save under the key. */
  storageKey?: string | undefined;
  /** Used in place of `localStorage`. */
  storage?: GameStorage | AsyncGameStorage | undefined;
  /** Called once when a problem with storage begins. The game plays on. */
  onStorageError?: ((error: StorageError) => void) | undefined;
  session?: undefined;
}

/** A game that the host owns. It is never saved. */
interface ControlledGameOptions extends GameCallbacks {
  session: Session;
  /** Whether New game goes back to the session's start. */
  fixedStart?: boolean | undefined;
  rules?: undefined;
  seed?: undefined;
  board?: undefined;
  defaultSession?: undefined;
  storageKey?: undefined;
  storage?: undefined;
  onStorageError?: undefined;
}

/** The options of `useGame`. */
export type UseGameOptions = OwnedGameOptions | ControlledGameOptions;

/** The functions of a {@link Game}. They keep their identity for as long as its options do. */
export interface GameActions {
  /** Plays a move on the latest position, and says whether it was possible. */
  readonly move: (direction: Direction) => boolean;
  readonly dispatch: (action: SessionAction) => void;
  /** Starts a fresh game under the same rules, without asking. */
  readonly restart: () => void;
  /** Goes back to the same start: the `board`, or with `fixedStart` the `defaultSession`. */
  readonly retry: () => void;
  /** Goes on after a win. */
  readonly keepPlaying: () => void;
  readonly undo: () => void;
  readonly redo: () => void;
  /** Brings back the game that was last given up or displaced, while `canRestore` is true. */
  readonly restore: () => void;
  /** Calls `listener` after every action, a blocked move too, until the result is called. */
  readonly subscribe: (listener: (event: ActionEvent) => void) => () => void;
}

/** What `useGame` gives: one render's view of the game, and the functions that play it. */
export interface Game extends GameActions {
  /**
   * False on a server and in the first render, unless a server could know the position, and for as
   * long as a stored game is loading.
   */
  readonly ready: boolean;
  /** The position. Until `ready`, it is an empty board of the right size. */
  readonly state: GameState;
  readonly session: Session;
  /** The best score reached without a solver's help: in storage, or since the options changed. */
  readonly best: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** True from when a game is given up or displaced until the next game's first move. */
  readonly canRestore: boolean;
  /** Whether the New game button retries the same start. */
  readonly fixedStart: boolean;
  /** The current problem with storage, if there is one. */
  readonly storageError: StorageErrorCode | null;
  /** Opaque: its shape may change in any release. */
  readonly internal?: unknown;
}
