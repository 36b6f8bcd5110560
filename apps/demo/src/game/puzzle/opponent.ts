// The solver's answers, for a level that may be past the bound of its search.
import { createGame, GameError, movesLeft, toBoard } from '@2048/core';
import type { Direction, GameState, Placement } from '@2048/core';
import type { PuzzleSolver } from '@2048/react/solver';

/** What is known of a position: a win is sure, there is none, or the search cannot tell. */
export type Outlook =
  { readonly kind: 'sure'; readonly direction: Direction } | { readonly kind: 'hopeless' | 'open' };

export interface Opponent {
  readonly outlook: (state: GameState) => Promise<Outlook>;
  readonly worstTile: (state: GameState, direction: Direction) => Promise<Placement>;
}

/** The furthest that the solver looks. */
const mostMoves = 6;

function isPastBound(error: unknown): boolean {
  return error instanceof GameError && error.code === 'search-limit';
}

function limitedTo(moveLimit: number, state: GameState): GameState {
  if (moveLimit >= (movesLeft(state) ?? Infinity)) return state;
  const { rules, score, seed } = state;
  return createGame({ rules: { ...rules, moveLimit }, board: toBoard(state), score, seed });
}

export function createOpponent(solver: PuzzleSolver): Opponent {
  /** It shrinks for good when a search gives up, so that only one move has to wait for that. */
  let horizon = mostMoves;

  async function worstTile(state: GameState, direction: Direction): Promise<Placement> {
    try {
      return await solver.worstTile(limitedTo(horizon, state), direction);
    } catch (error) {
      if (!isPastBound(error) || horizon === 1) throw error;
      horizon = Math.ceil(horizon / 2);
      return worstTile(state, direction);
    }
  }

  async function outlook(state: GameState): Promise<Outlook> {
    try {
      const win = await solver.findForcedWin(state, { maxMoves: mostMoves });
      const direction = win?.directions[0];
      if (direction) return { kind: 'sure', direction };
      return { kind: (movesLeft(state) ?? Infinity) <= mostMoves ? 'hopeless' : 'open' };
    } catch (error) {
      if (!isPastBound(error)) throw error;
      return { kind: 'open' };
    }
  }

  return { outlook, worstTile };
}
