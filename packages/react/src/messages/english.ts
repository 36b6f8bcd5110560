/** All of the game's wording. A `{name}` is replaced by its value, and everything is shown as text. */
export interface Messages {
  score: string;
  best: string;
  restart: string;
  keepPlaying: string;
  undo: string;
  redo: string;
  won: string;
  lost: string;
  /** In place of `lost` in a level, which can be lost in two ways. */
  noRoom?: string;
  outOfMoves?: string;
  /** In place of `restart` in the overlay of a lost level. */
  tryAgain?: string;
  /** The labels of `GameGoal`. */
  targetScore?: string;
  targetTile?: string;
  movesLeft?: string;
  /** Below `won` or `lost`: `{score}`. */
  result: string;
  /** The question before a game under way is given up, and its two answers. */
  restartQuestion: string;
  restartConfirm: string;
  restartCancel: string;
  /** The button that brings back a game that was given up or displaced. */
  restore?: string;
  /** The button that puts the overlay aside. */
  showBoard?: string;
  /** The flourish on a chain: `{count}`. */
  chain: string;
  up: string;
  down: string;
  left: string;
  right: string;
  /** The board's name: `{rows}`, `{columns}`. */
  board: string;
  /** What a screen reader says for a cell with no tile. */
  empty: string;
  /** The same for a cell that no tile enters. */
  obstacle?: string;
  /** Tells the default keys for moves. `WASD` and `HJKL` become the player's own letters. */
  moveKeys: string;
  /** The same for undo and redo: a `U` and an `R` that stand alone. */
  undoKeys: string;
  /** In place of `moveKeys`, if only the arrows move. */
  arrowKeys?: string;
  /** Follows the keys' letters where the browser does not tell the player's layout. */
  keyPlaces?: string;
  /** Tells the keys of a board that picks cells. */
  pickKeys?: string;
  /** Announced after a turn with merges: `{values}`. */
  merged: string;
  /** Announced after every turn, and for a tile that an edit adds: `{value}`, `{row}`, `{column}`. */
  newTile: string;
  /** Announced for a tile that an edit moves, as in a swap: `{value}`, `{row}`, `{column}`. */
  movedTile?: string;
  /** Announced for a tile that an edit removes: `{value}`, `{row}`, `{column}`. */
  removedTile?: string;
  /** Announced for an edit of more tiles than can be told one by one. */
  edited?: string;
  /** Announced for a move that is not possible: `{direction}`. */
  blocked: string;
  /** Announced after an undo or a seek: `{move}`, `{score}`. */
  position: string;
  /** Announced after each change under a move limit: `{count}`. */
  movesToGo?: string;
  /** Announced at the start of a new game. */
  started: string;
  /** Announced by `GameHint`: `{direction}`. */
  hint: string;
  /** The notices for the three codes of `onStorageError`. */
  'storage-unavailable': string;
  'storage-unreadable': string;
  'storage-newer-version': string;
  /** In place of `storage-unavailable`, until storage has answered for the first time. */
  'storage-not-loaded'?: string;
  /** The notice of a game that was displaced and is kept: `{score}`, and its two buttons. */
  backup?: string;
  backupRestore?: string;
  backupDismiss?: string;
}

/** Every message, also those that a host's own `Messages` may lack. */
export const defaultMessages: Readonly<Required<Messages>> = {
  score: 'Score',
  best: 'Best',
  restart: 'New game',
  keepPlaying: 'Keep going',
  undo: 'Undo',
  redo: 'Redo',
  won: 'You win!',
  lost: 'Game over',
  noRoom: 'No room left',
  outOfMoves: 'Out of moves',
  tryAgain: 'Try again',
  targetScore: 'Goal',
  targetTile: 'Goal tile',
  movesLeft: 'Moves left',
  result: 'Score: {score}',
  restartQuestion: 'Give up this game?',
  restartConfirm: 'Start a new game',
  restartCancel: 'Cancel',
  restore: 'Restore game',
  showBoard: 'Show the board',
  chain: '×{count}',
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  board: '2048 board, {rows} by {columns}',
  empty: 'empty',
  obstacle: 'obstacle',
  moveKeys: 'Move with the arrow keys, WASD or HJKL.',
  undoKeys: 'Undo with U, redo with R.',
  arrowKeys: 'Move with the arrow keys.',
  keyPlaces: 'Letters stand for their places on a US keyboard.',
  pickKeys: 'Choose a cell with the arrow keys, and pick it with Enter.',
  merged: 'Merged {values}.',
  newTile: 'New {value} at row {row}, column {column}.',
  movedTile: 'Moved {value} to row {row}, column {column}.',
  removedTile: 'Removed {value} from row {row}, column {column}.',
  edited: 'The board has changed.',
  blocked: '{direction} is blocked.',
  position: 'Move {move}, score {score}.',
  movesToGo: 'Moves left: {count}.',
  started: 'New game.',
  hint: 'Hint: {direction}.',
  'storage-unavailable': 'This game is not being saved.',
  'storage-unreadable': 'Your saved game cannot be read. It is kept; this is a new game.',
  'storage-newer-version': 'Your saved game needs a newer version. It is kept; this is a new game.',
  'storage-not-loaded': 'Saved games could not be loaded, and this game is not being saved.',
  backup: 'Another game is kept, with a score of {score}.',
  backupRestore: 'Switch to it',
  backupDismiss: 'Dismiss',
};

/** The default wording. */
export const english: Readonly<Messages> = { ...defaultMessages };
