import { checkAction, gameReducer, type GameAction } from '../game/reducer.js';
import { isWon } from '../game/status.js';
import { refuse } from '../rules/errors.js';
import { isCustom, lengthOf, positionAt, record, type StepAction } from './history.js';
import {
  asShown,
  checkSession,
  createSession,
  originOf,
  pastOf,
  startSession,
  type Session,
  type SessionInternal,
} from './session.js';

/**
 * The game's actions, and:
 * - `undo`, `redo`: one step (a move or an edit) back or forward, across a win or a loss too.
 * - `seek`: to the position after `move` steps, or to the nearer end if there is none.
 * - `retry`: the same start again, as a fresh attempt with no undos and no help.
 * - `assist`: note that a solver helped in this game.
 */
export type SessionAction =
  | GameAction
  | { readonly type: 'undo' }
  | { readonly type: 'redo' }
  | { readonly type: 'seek'; readonly move: number }
  | { readonly type: 'retry' }
  | { readonly type: 'assist' };

function takeStep(session: Session, action: StepAction): Session {
  const game = gameReducer(session.game, action);
  if (game === session.game) return session;
  const { start, prepared, history: before } = pastOf(session);
  const history = record(before, session.cursor, action, game);
  const length = lengthOf(history);
  const internal: SessionInternal = { start, prepared, history, continued: isWon(session.game) };
  // Only these can change the origin, so an ordinary move is spared a look through the history.
  const cutsOrFolds = length !== session.length + 1;
  const origin = cutsOrFolds || isCustom(action) ? originOf(internal) : session.origin;
  const { undos, assisted } = session;
  // Spreading the session would take longer than the move itself.
  return { game, cursor: length, length, origin, undos, assisted, internal };
}

function seek(session: Session, wanted: number): Session {
  if (Math.floor(wanted) !== wanted) refuse('invalid-option', 'move', wanted, 'a whole number');
  const cursor = Math.max(0, Math.min(wanted, session.length));
  if (cursor === session.cursor) return session;
  const past = pastOf(session);
  return {
    ...session,
    game: asShown(positionAt(past.history, cursor), past),
    cursor,
    undos: session.undos + (cursor < session.cursor ? 1 : 0),
  };
}

/**
 * The pure reducer of a game with its past. When there is nothing to do it gives the same object
 * back. With no session, as when Redux starts, it begins the game of seed 0.
 * @throws {@link GameError} if a direction, a placement, a seed or a step's number is not allowed.
 */
export function sessionReducer(
  session: Session = createSession({ seed: 0 }),
  action: SessionAction,
): Session {
  checkSession(session);
  checkAction(action);
  const past = pastOf(session);
  switch (action.type) {
    case 'move':
    case 'edit':
      return takeStep(session, action);
    case 'continue': {
      const game = gameReducer(session.game, action);
      if (game === session.game) return session;
      return { ...session, game, internal: { ...past, continued: true } };
    }
    case 'restart':
      return startSession(gameReducer(session.game, action), false);
    case 'undo':
      return seek(session, session.cursor - 1);
    case 'redo':
      return seek(session, session.cursor + 1);
    case 'seek':
      return seek(session, action.move);
    case 'retry':
      return session.length || session.assisted ? startSession(past.start, past.prepared) : session;
    case 'assist':
      return session.assisted ? session : { ...session, assisted: true };
    default:
      return session;
  }
}
