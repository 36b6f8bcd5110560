import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gameReducer, type Direction, type GameState } from '../../src/index.js';
import { suggestMove, type SearchOptions } from '../../src/solver/index.js';
import { cpuTime } from '../race.js';

/** One search with its options, and the time that it has taken so far. */
export class Player {
  readonly name: string;
  readonly #choose: (state: GameState) => Direction | null;
  #moves = 0;
  #ms = 0;

  constructor(name: string, choose: (state: GameState) => Direction | null) {
    this.name = name;
    this.#choose = choose;
  }

  /** Plays until the game is won or lost. `onMove` gets each position and the move made in it. */
  play(
    start: GameState,
    onMove?: (state: GameState, direction: Direction) => void,
  ): { moves: number; isWon: boolean } {
    let state = start;
    let moves = 0;
    for (; state.status === 'playing'; moves++) {
      const before = cpuTime();
      const direction = this.#choose(state)!;
      this.#ms += cpuTime() - before;
      onMove?.(state, direction);
      state = gameReducer(state, { type: 'move', direction });
    }
    this.#moves += moves;
    return { moves, isWon: state.status === 'won' };
  }

  get pace(): string {
    return `${(this.#ms / this.#moves).toPrecision(2)} ms a move`;
  }
}

/** Our search, and the `suggestMove` of the module at the path `peer` if there is one. */
export async function createPlayers(options: SearchOptions, peer?: string): Promise<Player[]> {
  const ours = new Player('ours', (state) => suggestMove(state, options));
  if (!peer) return [ours];
  const theirs: { suggestMove: typeof suggestMove } = await import(
    pathToFileURL(resolve(peer)).href
  );
  return [ours, new Player('the peer', (state) => theirs.suggestMove(state, options))];
}
