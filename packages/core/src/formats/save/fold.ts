// The position that a very long game's oldest steps were folded into.
import { startGame } from '../../game/create.js';
import type { Random } from '../../game/random.js';
import { internalOf, type GameInternal, type GameState } from '../../game/state.js';
import { checkClearOfObstacles, type Board } from '../../rules/board.js';

/** What a position in mid-game needs besides its board: its score and the generator's four words. */
export function progressOf(game: GameState): number[] {
  return [game.score, ...internalOf(game).random];
}

interface Fold {
  readonly board: Board;
  readonly progress: readonly number[];
  /** Whether the target was reached, even if the board no longer holds it. */
  readonly won: boolean;
}

export function resume({ rules, seed }: GameState, { board, progress, won }: Fold): GameState {
  const [score = 0, a = 0, b = 0, c = 0, counter = 0] = progress;
  const checkedScore = score > 0 && score < Infinity ? score : 0;
  checkClearOfObstacles(board, rules);
  const game = startGame(rules, seed, board, checkedScore);
  const fresh = internalOf(game);
  const random: Random = [a | 0, b | 0, c | 0, counter | 0];
  const internal: GameInternal = { ...fresh, random, reachedTarget: fresh.reachedTarget || won };
  return { ...game, internal };
}
