export type { Game, OwnedGameOptions, UseGameOptions } from './hooks/types.js';
export type {
  ActionEvent,
  BeforeActionEvent,
  DiscardEvent,
  MoveEvent,
  StorageError,
  StorageErrorCode,
} from './store/events.js';
export type { AsyncGameStorage, GameStorage } from './saving/storage.js';
export { storageKeys } from './hooks/storage-keys.js';
export { useGame } from './hooks/use-game.js';

export { arrowKeysOnly, type KeyAction, type Keys } from './input/keys.js';
export type { CellPickEvent } from './input/use-picking.js';
export { simplifiedChinese } from './messages/chinese.js';
export { english, type Messages } from './messages/english.js';

export type { PartProps } from './parts/props.js';
export { GameBoard, type GameBoardProps } from './parts/board.js';
export { GameOverlay, type GameOverlayProps } from './parts/overlay.js';
export { GameScore } from './parts/score.js';
export { GameGoal } from './parts/goal.js';
export { GameControls } from './parts/controls.js';
export { GameArrows } from './parts/arrows.js';
export { GameStage } from './parts/stage.js';
export { GameButton, type GameButtonProps } from './parts/button.js';
export type { GameButtonAction } from './parts/button-actions.js';
export { useGameContext, type GameContextValue } from './parts/use-game-context.js';
export type { GameViewProps } from './parts/view-props.js';
export { GameRoot, type GameRootProps } from './parts/root.js';
export { Game2048, type Game2048Props } from './parts/game.js';
