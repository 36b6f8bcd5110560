import type { TextError } from '@2048/core';
import * as v from 'valibot';
import { merges, type Mode } from '../../data/modes.js';
import { cleared, formatCells, isEmpty, parseCells, resized } from './cells.js';
import { levelOf, problemOf, readPosition, type LevelProblem, type Position } from './position.js';

interface Contents {
  /** The last position that was tapped in or could be read. It is always a legal level. */
  readonly position: Position;
  /** The text, while the position comes from it. A refused one stays, since the board does not hold it. */
  readonly typed?: string | undefined;
  /** What is wrong with `typed`. */
  readonly error?: TextError | LevelProblem | 'no-puzzle' | undefined;
}

export interface Draft extends Contents {
  /** What Undo goes back to, the latest last. */
  readonly earlier: readonly Contents[];
  /** The last change was a refused text, so the board is not what the visitor means. */
  readonly isStale: boolean;
  /** Why the last edit changed nothing. */
  readonly refusal?: LevelProblem | undefined;
}

const noteSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    merge: v.picklist(merges),
    rows: v.string(),
    rules: v.partial(
      v.object({
        target: v.nullable(v.number()),
        targetScore: v.number(),
        moveLimit: v.number(),
        mergeScore: v.union([v.number(), v.literal('tile-value')]),
        fourChance: v.number(),
        newTiles: v.record(v.string(), v.number()),
      }),
    ),
    seed: v.optional(v.union([v.string(), v.number()])),
    refused: v.optional(v.string()),
    isStale: v.boolean(),
  }),
);

export function noteOf({ position: { board, ...rest }, typed, error, isStale }: Draft): string {
  return JSON.stringify({ ...rest, rows: formatCells(board), refused: error && typed, isStale });
}

export function blankDraft({ merge, size }: Mode): Draft {
  return { position: { merge, board: resized([], size), rules: {} }, earlier: [], isStale: false };
}

export function readNote(text: string | undefined): Draft | undefined {
  const note = v.safeParse(noteSchema, text);
  if (!note.success) return undefined;
  const { rows, refused, isStale, ...rest } = note.output;
  const board = parseCells(rows);
  if (!board.ok) return undefined;
  const draft = { position: { ...rest, board: board.value }, earlier: [], isStale };
  if (problemOf(draft.position)) return undefined;
  return refused ? { ...typedInto(draft, refused), isStale } : draft;
}

function isSameLevel(one: Position, other: Position): boolean {
  return JSON.stringify(levelOf(one)) === JSON.stringify(levelOf(other));
}

/** `before` is what Undo will bring back, if the level changes or a refused text goes. */
function movedTo(draft: Draft, next: Position, before: Contents): Draft {
  const isStep = !!before.error || !isSameLevel(draft.position, next);
  return {
    // An empty board has nothing left of the game that it came from.
    position: isEmpty(next.board) ? { ...next, seed: undefined } : next,
    earlier: isStep ? [...draft.earlier, before] : draft.earlier,
    isStale: false,
  };
}

function refusedText({ typed, error }: Draft): Omit<Contents, 'position'> {
  return error ? { typed, error } : {};
}

/** An edit that would make a bad level is refused. */
export function edited(draft: Draft, change: Partial<Position>): Draft {
  const { position } = draft;
  const next = { ...position, ...change };
  const refusal = problemOf(next);
  if (refusal) return { ...draft, refusal };
  const refused = refusedText(draft);
  return { ...movedTo(draft, next, { position, ...refused }), ...refused };
}

export function wiped(draft: Draft): Draft {
  const { position } = draft;
  const next = { ...position, board: cleared(position.board), rules: {} };
  return movedTo(draft, next, { position, ...refusedText(draft) });
}

export function typedInto(draft: Draft, typed: string): Draft {
  const { position, earlier } = draft;
  const read = typed.trim() ? readPosition(typed) : undefined;
  if (read && !read.ok) return { position, earlier, typed, error: read.error, isStale: true };
  const next = { ...position, ...(read ? read.value : { board: cleared(position.board) }) };
  const error = problemOf(next);
  if (error) return { position, earlier, typed, error, isStale: true };
  return { ...movedTo(draft, next, { position }), typed };
}

/** A text that was just refused is taken back first. */
export function undone({ position, earlier, isStale }: Draft): Draft {
  const last = earlier.at(-1);
  if (isStale || !last) return { position, earlier, isStale: false };
  return { ...last, earlier: earlier.slice(0, -1), isStale: false };
}
