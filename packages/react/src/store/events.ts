import type { Direction, GameState, Session, SessionAction, TurnEvents } from '@2048/core';

/** What `onMove`, `onWin` and `onLose` are told. */
export interface MoveEvent {
  readonly direction: Direction;
  readonly events: TurnEvents;
  /** The position after the move. */
  readonly state: GameState;
  readonly session: Session;
}

/** What `game.subscribe` tells its listener. */
export interface ActionEvent {
  /**
   * `replace` stands for a session that no action led to: one that was dealt, loaded or restored, or
   * that came from another tab or from the host. No reducer plays it.
   */
  readonly action: SessionAction | { readonly type: 'replace' };
  /** False if there was nothing to do, as for a blocked move. */
  readonly changed: boolean;
  /** The session afterwards. */
  readonly session: Session;
}

/** What `beforeAction` is asked about. */
export interface BeforeActionEvent {
  readonly action: SessionAction;
  /** The session that the action would change. */
  readonly session: Session;
}

/** What `onDiscard` is told. */
export interface DiscardEvent {
  /** The game that was given up or displaced, whole. */
  readonly session: Session;
  /** `replaced`: another game took its place, or it was left with moves that could not be saved. */
  readonly reason: 'restart' | 'retry' | 'replaced';
}

/**
 * - `unavailable`: storage is blocked, missing, full, failing or silent, or does not keep what it
 *   is given. The game is not being saved.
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

/** What a host is asked and told. One that throws does not keep the others from being called. */
export interface GameCallbacks {
  /**
   * Sees every action first. Give `false` to refuse it, another action to play in its place, or
   * nothing to allow it. A refused action changes nothing and calls no other callback.
   */
  beforeAction?: ((event: BeforeActionEvent) => SessionAction | boolean | undefined) | undefined;
  /** Called once for a move just played. Undo, redo, seeking, edits and loading are none. */
  onMove?: ((event: MoveEvent) => void) | undefined;
  onWin?: ((event: MoveEvent) => void) | undefined;
  /** If the winning move also left no other, this is called when the player continues. */
  onLose?: ((event: MoveEvent) => void) | undefined;
  /** Called with each session that an action or `restore` leads to. */
  onSessionChange?: ((session: Session) => void) | undefined;
  /** Called with a game that has moves, as it is given up or displaced. */
  onDiscard?: ((event: DiscardEvent) => void) | undefined;
}

/** Whether `action` gives up a game that has moves, and why. */
export function discardBy({ type }: SessionAction, session: Session): DiscardEvent | undefined {
  const startsAnew = type === 'restart' || type === 'retry';
  return startsAnew && session.length > 0 ? { session, reason: type } : undefined;
}

/** The calls that tell a host what `action` led to, in their order. */
export function callsAfter(
  action: SessionAction,
  before: Session,
  session: Session,
  { onSessionChange, onDiscard, onMove, onWin, onLose }: GameCallbacks,
): (() => void)[] {
  const calls = [() => onSessionChange?.(session)];
  const discard = discardBy(action, before);
  if (discard) calls.push(() => onDiscard?.(discard));

  const { type } = action;
  const state = session.game;
  if (state.events && (type === 'move' || type === 'continue')) {
    const event = { direction: state.events.direction, events: state.events, state, session };
    if (type === 'move') calls.push(() => onMove?.(event));
    if (state.status === 'won') calls.push(() => onWin?.(event));
    if (state.status === 'lost') calls.push(() => onLose?.(event));
  }
  return calls;
}
