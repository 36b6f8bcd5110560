import type { Board, Direction, GameState, Rules, Seed, Session, SessionAction } from '@2048/core';
import type { AsyncGameStorage, GameStorage } from '../saving/storage.js';
import type {
  ActionEvent,
  GameCallbacks,
  StorageError,
  StorageErrorCode,
} from '../store/events.js';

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
  /** With false, the game acts as an unmounted one does toward its storage, but keeps its state. */
  watchStorage?: boolean | undefined;
  /** Called once when a problem with storage begins. The game plays on. */
  onStorageError?: ((error: StorageError) => void) | undefined;
  session?: undefined;
  best?: undefined;
}

/** A game that the host owns. It is never saved. */
interface ControlledGameOptions extends GameCallbacks {
  session: Session;
  /** The best score so far. `game.best` is this, or the session's score if that beats it unaided. */
  best?: number | undefined;
  /** Whether New game goes back to the session's start. */
  fixedStart?: boolean | undefined;
  rules?: undefined;
  seed?: undefined;
  board?: undefined;
  defaultSession?: undefined;
  storageKey?: undefined;
  storage?: undefined;
  watchStorage?: undefined;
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
  /** Brings back `backup`, or else the last game that was given up, while `canRestore` is true. */
  readonly restore: () => void;
  /** Deletes the game that `restore` would bring back. */
  readonly dismissBackup: () => void;
  /** Tells of every action, blocked or not, and every other change of the session, until stopped. */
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
  /** True while there is a `backup`, and from a New game until that game's tenth move. */
  readonly canRestore: boolean;
  /** A saved game that another one displaced. It is kept until it is restored or dismissed. */
  readonly backup: Session | null;
  /** Whether the New game button retries the same start. */
  readonly fixedStart: boolean;
  /** The current problem with storage, if there is one. */
  readonly storageError: StorageErrorCode | null;
  /** True if storage has failed from the start, so that it may hold a game that is not shown. */
  readonly loadFailed: boolean;
  /** Opaque: its shape may change in any release. */
  readonly internal?: unknown;
}
