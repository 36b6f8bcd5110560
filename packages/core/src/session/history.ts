import { gameReducer, type GameAction } from '../game/reducer.js';
import type { GameState } from '../game/state.js';
import { directions } from '../rules/direction.js';
import { copyPlacement } from '../rules/placement.js';

/** The actions that a history records. */
export type StepAction = Extract<GameAction, { type: 'move' | 'edit' }>;

/** A custom step is an edit, or a move with a scripted tile. Any other is a plain move. */
export function isCustom(action: StepAction): boolean {
  return action.type === 'edit' || action.newTile !== undefined;
}

/** A checkpoint and the steps after it. */
interface Chunk {
  readonly from: GameState;
  /** A character for each step: a plain move's index in `directions`, or `customMark`. */
  readonly moves: string;
  /** The action for each `customMark`, in order. It is left out if there is none. */
  readonly custom?: readonly StepAction[];
}

/**
 * A game's steps. A step copies only the short open chunk and a seek replays only one chunk, so
 * neither slows down as the game grows. It is flat, because structuredClone overflows on a long
 * linked list.
 */
export interface History {
  readonly full: readonly Chunk[];
  readonly open: Chunk;
  /** Whether the oldest steps were dropped, which leaves a position in mid-game as the start. */
  readonly folded: boolean;
}

const customMark = '*';
const chunkLength = 256;
const keptChunks = 400;

/** A history that reaches this length is folded to half of it. A release may only raise it. */
export const foldLength = 2 * keptChunks * chunkLength;

export function startHistory(from: GameState, folded: boolean): History {
  return { full: [], open: { from, moves: '' }, folded };
}

export function lengthOf({ full, open }: History): number {
  return full.length * chunkLength + open.moves.length;
}

export function hasCustomSteps({ full, open }: History): boolean {
  return open.custom !== undefined || full.some((chunk) => chunk.custom !== undefined);
}

/** The steps of a history that has no custom ones, each as its index in `directions`. */
export function allMoves({ full, open }: History): string {
  return [...full, open].map((chunk) => chunk.moves).join('');
}

function actionsIn({ moves, custom = [] }: Chunk): StepAction[] {
  let nextCustom = 0;
  return Array.from(moves, (mark) =>
    mark === customMark
      ? custom[nextCustom++]!
      : { type: 'move', direction: directions[Number(mark)]! },
  );
}

export function* allActions({ full, open }: History): Generator<StepAction> {
  for (const chunk of [...full, open]) yield* actionsIn(chunk);
}

/** The chunk that holds the position after `count` steps, cut off there. */
function chunkUpTo({ full, open }: History, count: number): Chunk {
  const chunk = full[Math.floor(count / chunkLength)] ?? open;
  if (chunk.moves.length === count % chunkLength) return chunk;
  const moves = chunk.moves.slice(0, count % chunkLength);
  const custom = chunk.custom?.slice(0, moves.split(customMark).length - 1);
  return custom?.length ? { from: chunk.from, moves, custom } : { from: chunk.from, moves };
}

function isSameChunk(one: Chunk, other: Chunk): boolean {
  return one.moves === other.moves && JSON.stringify(one.custom) === JSON.stringify(other.custom);
}

/** Whether the first `count` steps, which both histories must have, are the same. */
export function haveSameSteps(one: History, other: History, count: number): boolean {
  const whole = one.full.slice(0, Math.floor(count / chunkLength));
  return (
    whole.every((chunk, index) => isSameChunk(chunk, other.full[index]!)) &&
    isSameChunk(chunkUpTo(one, count), chunkUpTo(other, count))
  );
}

/** The caller may change its own objects later, and may have put more in them than JSON holds. */
function copyAction(action: StepAction): StepAction {
  if (action.type === 'edit') return { type: 'edit', cells: action.cells.map(copyPlacement) };
  const { direction, newTile } = action;
  return { type: 'move', direction, newTile: newTile && copyPlacement(newTile) };
}

function withStep({ from, moves, custom }: Chunk, action: StepAction): Chunk {
  if (action.type === 'move' && !isCustom(action)) {
    const longer = moves + directions.indexOf(action.direction);
    return custom ? { from, moves: longer, custom } : { from, moves: longer };
  }
  return { from, moves: moves + customMark, custom: [...(custom ?? []), copyAction(action)] };
}

/** Drops what came after the first `count` steps, and adds the step that led to `game`. */
export function record(
  history: History,
  count: number,
  action: StepAction,
  game: GameState,
): History {
  const open = withStep(chunkUpTo(history, count), action);
  const fullCount = Math.floor(count / chunkLength);
  const full = fullCount < history.full.length ? history.full.slice(0, fullCount) : history.full;
  if (open.moves.length < chunkLength) return { full, open, folded: history.folded };

  const folds = count + 1 === foldLength;
  return {
    full: [...full, open].slice(folds ? keptChunks : 0),
    open: { from: game, moves: '' },
    folded: history.folded || folds,
  };
}

/** Takes a recorded step again. If a win came before it, that was continued. */
export function replayStep(game: GameState, action: StepAction): GameState {
  return gameReducer(gameReducer(game, { type: 'continue' }), action);
}

/** The position after the first `count` steps. */
export function positionAt(history: History, count: number): GameState {
  const chunk = chunkUpTo(history, count);
  return actionsIn(chunk).reduce(replayStep, chunk.from);
}
