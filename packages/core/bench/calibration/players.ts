// The players whose games are reviewed. Like people, they make slips of every size.
import { draw, type Random } from '../../src/game/random.js';
import { legalMoves, type Direction, type GameState } from '../../src/index.js';
import { suggestMove } from '../../src/solver/index.js';

/** Gives a legal move in a game that is not over. */
export type Player = (state: GameState, random: Random) => Direction;

/** Keeps to one corner, and never looks at the tiles. */
function playByHabit(state: GameState, random: Random): Direction {
  const legal = legalMoves(state);
  const favourites: Direction[] = draw(random) < 0.5 ? ['down', 'left'] : ['left', 'down'];
  const habits: Direction[] = [...favourites, 'right', 'up'];
  return habits.find((direction) => legal.includes(direction))!;
}

/** Looks one move ahead, but makes any move with a chance of `slipChance`. */
function playWithSlips(slipChance: number): Player {
  return (state, random) => {
    if (draw(random) >= slipChance) return suggestMove(state, { depth: 1 })!;
    const legal = legalMoves(state);
    return legal[Math.floor(draw(random) * legal.length)]!;
  };
}

export const players: readonly Player[] = [playByHabit, playWithSlips(0.2), playWithSlips(0.05)];
