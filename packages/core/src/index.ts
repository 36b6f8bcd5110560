export type { Board } from './rules/board.js';
export type { Cell } from './rules/cell.js';
export { directions, type Direction } from './rules/direction.js';
export { GameError, type GameErrorCode } from './rules/errors.js';
export type { Placement } from './rules/placement.js';
export { chainRules, classicRules, type Rules } from './rules/rules.js';
export type { Seed } from './rules/seed.js';

export { createGame, type GameOptions } from './game/create.js';
export { canMove, legalMoves, movesLeft, toBoard } from './game/queries.js';
export { gameReducer, type GameAction } from './game/reducer.js';
export { slide, type SlideResult } from './game/slide.js';
export type { GameState, GameStatus, Merge, Slide, Tile, TurnEvents } from './game/state.js';
export { isLost, isWon } from './game/status.js';

export { continues } from './session/continues.js';
export { sessionReducer, type SessionAction } from './session/reducer.js';
export { createSession, type Session } from './session/session.js';
export { stepsOf, type Step } from './session/steps.js';

export { formatBoard } from './formats/board/format.js';
export { parseBoard } from './formats/board/parse.js';
export type { BoardErrorReason, Result, TextError, TextErrorCode } from './formats/result.js';
export { deserialize, serialize, type DeserializeOptions } from './formats/save/save.js';
