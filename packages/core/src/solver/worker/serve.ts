import type { GameState } from '../../game/state.js';
import { isWon } from '../../game/status.js';
import { GameError, isRecord, refuse } from '../../rules/errors.js';
import { checkSession, type Session } from '../../session/session.js';
import { perfectPlayFor, type PerfectPlay } from '../exact/exact-solver.js';
import { forcedWinInSlices, worstTileInSlices } from '../puzzle/forced-win.js';
import { canJudge, reviewInSlices, type MoveReview } from '../review/review.js';
import { wallTime } from '../search/clock.js';
import {
  checkOptions,
  defaultTimeMs,
  evaluateMoves,
  suggestMove,
  type MoveValue,
  type SearchOptions,
} from '../search/suggest.js';
import { finish, workFor, type Sliced } from '../slices.js';
import { Background } from './background.js';
import {
  isSearchable,
  type PuzzleRequest,
  type PuzzleResponse,
  type ReviewResponse,
  type SolverResponse,
} from './protocol.js';

/** How often a review sends what it has. */
const reportEveryMs = 100;
/** A request gives perfect play this share of its time, up to `maxExactMs`, before it searches. */
const exactShare = 0.25;
const maxExactMs = 10;

/** A window hears its own messages, so answering an answer would never end. */
const answerFields = ['error', 'direction', 'moves', 'win', 'tile'];

type Send = (response: SolverResponse | ReviewResponse | PuzzleResponse) => void;

function refusal(id: number, error: unknown): Extract<SolverResponse, { error: string }> {
  if (error instanceof GameError) return { id, error: error.message, code: error.code };
  return { id, error: error instanceof Error ? error.message : String(error) };
}

function checkSearchable(state: unknown): asserts state is GameState {
  if (!isSearchable(state)) refuse('invalid-option', 'state', state, 'a game state');
}

class Server {
  readonly #send: Send;
  /** Reviews and puzzles by their ids, and the solving of the latest small game. */
  readonly #background = new Background<number | 'solve'>();
  /** Held so that the last small game stays solved. */
  #perfectPlay: PerfectPlay | null = null;

  constructor(send: Send) {
    this.#send = send;
  }

  receive(message: Record<string, unknown>): void {
    const { id, cancel } = message;
    if (typeof cancel === 'number') this.#background.stop(cancel);
    if (typeof id !== 'number' || answerFields.some((field) => field in message)) return;
    if ('findForcedWin' in message || 'worstTile' in message) {
      this.#background.start(id, this.#solvePuzzle(message as PuzzleRequest));
    } else if ('session' in message && !('state' in message)) {
      this.#background.start(id, this.#review(id, message.session as Session));
    } else {
      this.#send(this.#suggest(id, message));
    }
  }

  #suggest(
    id: number,
    { state, options = {}, withValues }: Record<string, unknown>,
  ): SolverResponse {
    try {
      checkSearchable(state);
      checkOptions(options);
      const chances = this.#trueChances(state, options);
      if (!chances && !withValues) return { id, direction: suggestMove(state, options) };
      const values = chances ?? evaluateMoves(state, options);
      const direction = values[0]?.direction ?? null;
      return withValues ? { id, direction, values, exact: chances !== null } : { id, direction };
    } catch (error) {
      return refusal(id, error);
    }
  }

  *#solvePuzzle(request: PuzzleRequest): Sliced<void> {
    const { id, state } = request;
    try {
      checkSearchable(state);
      this.#send(
        'worstTile' in request
          ? { id, tile: yield* worstTileInSlices(state, request.worstTile) }
          : { id, win: yield* forcedWinInSlices(state, request.findForcedWin) },
      );
    } catch (error) {
      this.#send(refusal(id, error));
    }
  }

  /** Gives `null` unless they are known or quickly found. Then it solves on in the background. */
  #trueChances(state: GameState, options: SearchOptions): MoveValue[] | null {
    // A depth promises the same answer every time, solved or not.
    if (options.depth !== undefined || isWon(state)) return null;
    const play = this.#keepPerfectPlay(state);
    if (!play) return null;
    const solving = play.winChance(state);
    const ms = Math.min(exactShare * (options.timeMs ?? defaultTimeMs), maxExactMs);
    if (workFor(ms, solving).done) return finish(play.evaluateMoves(state, options));
    this.#background.start('solve', solving);
    return null;
  }

  #keepPerfectPlay({ rules }: GameState): PerfectPlay | null {
    const play = perfectPlayFor(rules);
    this.#perfectPlay = play ?? this.#perfectPlay;
    return play;
  }

  *#review(id: number, session: Session): Sliced<void> {
    try {
      checkSession(session);
      const judged = canJudge(session.game.rules);
      this.#keepPerfectPlay(session.game);
      let moves: MoveReview[] = [];
      let progress = 0;
      let due = 0;
      for (const review of reviewInSlices(session)) {
        if (review) {
          moves.push(review);
          progress = (review.move - 1) / session.length;
        }
        if (wallTime() >= due) {
          this.#send({ id, moves, progress, judged });
          moves = [];
          due = wallTime() + reportEveryMs;
        }
        yield;
      }
      this.#send({ id, moves, progress: 1, judged });
    } catch (error) {
      this.#send(refusal(id, error));
    }
  }
}

/**
 * Answers each {@link SolverRequest}, {@link ReviewRequest} and {@link PuzzleRequest} that reaches
 * `scope`. Other messages with no numeric `id` are ignored. Pass `self` in a Web Worker, or a port
 * in Node.
 */
export function serveSolver(scope: {
  addEventListener(type: 'message', listener: (event: object) => void): void;
  postMessage(message: SolverResponse | ReviewResponse | PuzzleResponse): void;
}): void {
  const server = new Server((response) => scope.postMessage(response));
  scope.addEventListener('message', (event) => {
    if ('data' in event && isRecord(event.data)) server.receive(event.data);
  });
}
