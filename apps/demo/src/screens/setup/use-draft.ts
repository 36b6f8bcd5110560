import { formatBoard, parseBoard, type Board, type Rules, type TextError } from '@2048/core';
import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { merges } from '../../data/modes.js';
import { storedSettings } from '../../data/settings.js';
import { openVisit } from '../../data/storage/visit.js';
import { cleared, isSameBoard, readPosition, resized, type Position } from './position.js';

interface Contents {
  /** The last position that was tapped in or could be read. */
  readonly position: Position;
  /** The text, while the position comes from it. A refused one stays, since the board does not hold it. */
  readonly typed?: string | undefined;
  /** What is wrong with `typed`. */
  readonly error?: TextError | undefined;
}

interface Draft extends Contents {
  /** What Undo goes back to, the latest last. */
  readonly earlier: readonly Contents[];
  /** The last change was a refused text, so the board is not what the visitor means. */
  readonly isStale: boolean;
}

interface DraftEditor extends Position, Pick<Draft, 'error' | 'isStale'> {
  readonly text: string;
  readonly canUndo: boolean;
  readonly setMerge: (merge: Rules['merge']) => void;
  readonly setBoard: (board: Board) => void;
  readonly type: (text: string) => void;
  readonly clear: () => void;
  readonly undo: () => void;
}

const hasTiles = (board: Board): boolean => board.flat().some(Boolean);

const noteSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    merge: v.picklist(merges),
    rows: v.string(),
    seed: v.optional(v.union([v.string(), v.number()])),
    refused: v.optional(v.string()),
    isStale: v.boolean(),
  }),
);

function noteOf({ position: { merge, board, seed }, typed, error, isStale }: Draft): string {
  return JSON.stringify({
    merge,
    rows: formatBoard(board),
    seed,
    refused: error && typed,
    isStale,
  });
}

function resume(text: string | undefined): Draft {
  const note = v.safeParse(noteSchema, text);
  const board = parseBoard(note.success ? note.output.rows : '');
  if (!note.success || !board.ok) {
    const { merge, size } = storedSettings.read();
    return { position: { merge, board: resized([], size) }, earlier: [], isStale: false };
  }
  const { merge, seed, refused, isStale } = note.output;
  const draft = { position: { merge, board: board.value, seed }, earlier: [], isStale };
  return refused ? { ...typedInto(draft, refused), isStale } : draft;
}

/** `before` is what Undo will bring back, if the board changes or a refused text goes. */
function movedTo(draft: Draft, change: Partial<Position>, before: Contents): Draft {
  const next = { ...draft.position, ...change };
  const isStep = !!before.error || !isSameBoard(draft.position.board, next.board);
  return {
    // An empty board has nothing left of the game that it came from.
    position: hasTiles(next.board) ? next : { ...next, seed: undefined },
    earlier: isStep ? [...draft.earlier, before] : draft.earlier,
    isStale: false,
  };
}

function typedInto(draft: Draft, typed: string): Draft {
  const { position } = draft;
  const read = typed.trim() ? readPosition(typed) : undefined;
  if (read && !read.ok) return { ...draft, typed, error: read.error, isStale: true };
  const change = read ? read.value : { board: cleared(position.board) };
  return { ...movedTo(draft, change, { position }), typed };
}

/** A text that was just refused is taken back first. */
function undone({ position, earlier, isStale }: Draft): Draft {
  const last = earlier.at(-1);
  if (isStale || !last) return { position, earlier, isStale: false };
  return {
    ...last,
    position: { ...last.position, merge: position.merge },
    earlier: earlier.slice(0, -1),
    isStale: false,
  };
}

/** A position being set up, as cells and as text. Coming Back from playing it finds it again. */
export function useDraft(): DraftEditor {
  const [visit] = useState(openVisit);
  const [draft, setDraft] = useState(() => resume(visit.note));
  const { position, earlier, typed, error, isStale } = draft;
  useEffect(() => visit.remember(noteOf(draft)), [visit, draft]);

  const refused = error && { typed, error };
  const withBoard = (board: Board): Draft => movedTo(draft, { board }, { position, ...refused });
  return {
    ...position,
    text: typed ?? (hasTiles(position.board) ? formatBoard(position.board) : ''),
    error,
    isStale,
    canUndo: earlier.length > 0 || !!error,
    setMerge: (merge) => setDraft({ ...draft, position: { ...position, merge } }),
    setBoard: (board) => setDraft({ ...withBoard(board), ...refused }),
    type: (text) => setDraft(typedInto(draft, text)),
    clear: () => setDraft(withBoard(cleared(position.board))),
    undo: () => setDraft(undone(draft)),
  };
}
