export type { Game, OwnedGameOptions, UseGameOptions } from './hooks/types.js';
export type { ActionEvent, BeforeActionEvent, DiscardEvent, MoveEvent } from './store/events.js';
export type {
  AsyncGameStorage,
  GameStorage,
  StorageError,
  StorageErrorCode,
} from './saving/storage.js';
export { useGame } from './hooks/use-game.js';

export { arrowKeysOnly, type KeyAction, type Keys } from './input/keys.js';
export type { CellPickEvent } from './input/use-picking.js';
export { simplifiedChinese } from './messages/chinese.js';
export { english, type Messages } from './messages/english.js';

export type { PartProps } from './parts/context.js';
export { GameBoard, type GameBoardProps } from './parts/board.js';
export { GameOverlay } from './parts/overlay.js';
export { GameScore } from './parts/score.js';
export { GameControls } from './parts/controls.js';
export { GameArrows } from './parts/arrows.js';
export { GameRoot, type GameRootProps, type GameViewProps } from './parts/root.js';
export { Game2048, type Game2048Props } from './parts/game.js';
