import type {
  Board,
  Direction,
  GameState,
  Rules,
  Seed,
  Session,
  SessionAction,
  TurnEvents,
} from '@2048/core';

/** Synchronous storage, like `localStorage`. Either method may throw. */
export interface GameStorage {
  getItem(key: string): string | null | undefined;
  setItem(key: string, value: string): void;
  /** Calls `listener` when someone else changes the storage, until the result is called. */
  subscribe?(listener: () => void): () => void;
}

/**
 * - `unavailable`: storage is blocked, missing or full, so the game is not being saved.
 * - `unreadable`, `newer-version`: the stored game could not be opened. It is left as it is, and a
 *   new game is saved beside it.
 */
export type StorageErrorCode = 'unavailable' | 'unreadable' | 'newer-version';

/** What `onStorageError` is told. */
export interface StorageError {
  readonly code: StorageErrorCode;
  /** What the storage threw, or the error from `deserialize`. */
  readonly cause: unknown;
}

/** What `onMove`, `onWin` and `onLose` are told. */
export interface MoveEvent {
  readonly direction: Direction;
  readonly events: TurnEvents;
  /** The position after the move. */
  readonly state: GameState;
  readonly session: Session;
}

/** Each is called once for its event. Undo, redo, seeking and loading call none of them. */
interface GameCallbacks {
  onMove?: ((event: MoveEvent) => void) | undefined;
  onWin?: ((event: MoveEvent) => void) | undefined;
  /** If the winning move also left no other, this is called when the player continues. */
  onLose?: ((event: MoveEvent) => void) | undefined;
  /** Called with each session that an action leads to. */
  onSessionChange?: ((session: Session) => void) | undefined;
}

/** A game that the hook owns. Rules, seed and board are compared by value. */
export interface OwnedGameOptions extends GameCallbacks {
  /** Laid over the chain rules. */
  rules?: Partial<Rules> | undefined;
  seed?: Seed | undefined;
  /** Start from exactly this position. The New game button then retries it. */
  board?: Board | undefined;
  /** Turns saving on. Each set of rules, seed and board has its own save under the key. */
  storageKey?: string | undefined;
  /** Used in place of `localStorage`. */
  storage?: GameStorage | undefined;
  /** Called once when a problem with storage begins. The game plays on. */
  onStorageError?: ((error: StorageError) => void) | undefined;
  session?: undefined;
}

/** A game that the host owns. It is never saved. */
interface ControlledGameOptions extends GameCallbacks {
  session: Session;
  rules?: undefined;
  seed?: undefined;
  board?: undefined;
  storageKey?: undefined;
  storage?: undefined;
  onStorageError?: undefined;
}

/** The options of `useGame`. */
export type UseGameOptions = OwnedGameOptions | ControlledGameOptions;

/** What `game.subscribe` tells its listener. */
export interface ActionEvent {
  readonly action: SessionAction;
  /** False if there was nothing to do, as for a blocked move. */
  readonly changed: boolean;
}

/** The functions of a {@link Game}. They keep their identity for as long as its options do. */
export interface GameActions {
  /** Plays a move on the latest position, and says whether it was possible. */
  readonly move: (direction: Direction) => boolean;
  readonly dispatch: (action: SessionAction) => void;
  /** Starts a fresh game under the same rules, without asking. */
  readonly restart: () => void;
  /** Goes back to the same start, or to the `board` if one was given. */
  readonly retry: () => void;
  /** Goes on after a win. */
  readonly keepPlaying: () => void;
  readonly undo: () => void;
  readonly redo: () => void;
  /** Calls `listener` after every action, a blocked move too, until the result is called. */
  readonly subscribe: (listener: (event: ActionEvent) => void) => () => void;
}

/** What `useGame` gives: one render's view of the game, and the functions that play it. */
export interface Game extends GameActions {
  /** False on a server and in the first render, unless a server could know the position. */
  readonly ready: boolean;
  /** The position. Until `ready`, it is an empty board of the right size. */
  readonly state: GameState;
  readonly session: Session;
  /** The best score reached without a solver's help: in storage, or since the options changed. */
  readonly best: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Whether the New game button retries the same start. It is true if a `board` was given. */
  readonly fixedStart: boolean;
  /** The current problem with storage, if there is one. */
  readonly storageError: StorageErrorCode | null;
}
