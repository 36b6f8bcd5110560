import { createGame, type GameOptions } from '../game/create.js';
import { gameReducer } from '../game/reducer.js';
import type { GameState } from '../game/state.js';
import { isRecord, refuse } from '../rules/errors.js';
import { hasCustomSteps, startHistory, type History } from './history.js';

/** A game with its past. It is plain JSON, and the reducer never changes one in place. */
export interface Session {
  /** The position at the cursor. */
  readonly game: GameState;
  /** How many steps (moves and edits) lead to `game`: from 0 to `length`. */
  readonly cursor: number;
  /** How many steps are recorded, those that can be redone included. */
  readonly length: number;
  /**
   * `'seed'` if the game comes from its seed and its moves alone. `'position'` if it began from a
   * given board or score, if any recorded step is an edit or has a scripted tile, or if it grew so
   * long that its oldest steps were folded into its start.
   */
  readonly origin: 'seed' | 'position';
  /** How often the player went back, by an undo or a seek. */
  readonly undos: number;
  /** Whether a solver helped. The `assist` action sets it. */
  readonly assisted: boolean;
  /** Opaque: its shape may change in any release. */
  readonly internal: unknown;
}

export interface SessionInternal {
  /** The first position, kept for `retry` even after the history is folded. */
  readonly start: GameState;
  /** Whether `start` is a prepared board, and not two tiles from the seed. */
  readonly prepared: boolean;
  readonly history: History;
  /** Whether the player went on from the recorded win, so that a seek does not show it again. */
  readonly continued: boolean;
}

/** Only this reads `internal`, which is `unknown` so that no user comes to depend on it. */
export function pastOf(session: Session): SessionInternal {
  return session.internal as SessionInternal;
}

/** Refuses another kind of object. It is cheap enough for every call, so it does not look deep. */
export function checkSession(session: Session): void {
  if (!isRecord(session as unknown) || !session.game || !pastOf(session)?.history) {
    refuse('invalid-option', 'session', session, 'a session, from createSession or deserialize');
  }
}

/** A recorded position as the player finds it: a win that was continued does not show again. */
export function asShown(position: GameState, { continued }: SessionInternal): GameState {
  return continued ? gameReducer(position, { type: 'continue' }) : position;
}

export function originOf({ start, prepared, history }: SessionInternal): Session['origin'] {
  const beganElsewhere = prepared || start.score > 0 || history.folded;
  return beganElsewhere || hasCustomSteps(history) ? 'position' : 'seed';
}

/** A session with no steps yet. `foldedTo` takes the place of a past that is no longer kept. */
export function startSession(start: GameState, prepared: boolean, foldedTo?: GameState): Session {
  const game = foldedTo ?? start;
  const history = startHistory(game, !!foldedTo);
  const internal: SessionInternal = { start, prepared, history, continued: false };
  const origin = originOf(internal);
  return { game, cursor: 0, length: 0, origin, undos: 0, assisted: false, internal };
}

/**
 * Starts a game that remembers its moves, for undo, redo, seeking and saving.
 * @throws {@link GameError} if an option is not allowed.
 */
export function createSession(options: GameOptions = {}): Session {
  return startSession(createGame(options), !!options.board);
}
