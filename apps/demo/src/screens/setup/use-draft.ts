import { formatBoard, parseBoard, type Board, type Rules, type TextError } from '@2048/core';
import { useEffect, useState } from 'react';
import { merges } from '../../data/modes.js';
import { storedSettings } from '../../data/settings.js';
import { openVisit } from '../../data/storage/visit.js';
import { cleared, isSameBoard, readPosition, resized, type Position } from './position.js';

interface Draft {
  /** The last position that could be read. */
  readonly position: Position;
  /** What Undo goes back to, the latest last. */
  readonly earlier: readonly Position[];
  /** The text, while the position comes from it and not from taps. */
  readonly typed?: string | undefined;
  /** What is wrong with `typed`. */
  readonly error?: TextError | undefined;
}

interface DraftEditor extends Position {
  readonly text: string;
  readonly error: TextError | undefined;
  readonly canUndo: boolean;
  readonly setMerge: (merge: Rules['merge']) => void;
  readonly setBoard: (board: Board) => void;
  readonly type: (text: string) => void;
  readonly undo: () => void;
}

const hasTiles = (board: Board): boolean => board.flat().some(Boolean);

function noteOf({ merge, board, seed }: Position): string {
  return [merge, formatBoard(board), seed ?? []].flat().join(':');
}

function resume(note = ''): Position {
  const [rule, rows = '', ...seed] = note.split(':');
  const merge = merges.find((known) => known === rule);
  const board = parseBoard(rows);
  if (board.ok && merge) return { merge, board: board.value, seed: seed.join(':') || undefined };
  const mode = storedSettings.read();
  return { merge: mode.merge, board: resized([], mode.size) };
}

function movedTo({ position, earlier }: Draft, change: Partial<Position>): Draft {
  const next = { ...position, ...change };
  return {
    // An empty board has nothing left of the game that it came from.
    position: hasTiles(next.board) ? next : { ...next, seed: undefined },
    earlier: isSameBoard(position.board, next.board) ? earlier : [...earlier, position],
  };
}

function typedInto(draft: Draft, typed: string): Draft {
  if (!typed.trim()) return { ...movedTo(draft, { board: cleared(draft.position.board) }), typed };
  const read = readPosition(typed);
  if (!read.ok) return { ...draft, typed, error: read.error };
  return { ...movedTo(draft, read.value), typed };
}

/** A refused text is taken back first. */
function undone({ position, earlier, error }: Draft): Draft {
  const last = earlier.at(-1);
  if (error || !last) return { position, earlier };
  return { position: { ...last, merge: position.merge }, earlier: earlier.slice(0, -1) };
}

/** A position being set up, as cells and as text. Coming Back from playing it finds it again. */
export function useDraft(): DraftEditor {
  const [visit] = useState(openVisit);
  const [draft, setDraft] = useState<Draft>(() => ({ position: resume(visit.note), earlier: [] }));
  const { position, earlier, typed, error } = draft;
  useEffect(() => visit.remember(noteOf(position)), [visit, position]);

  return {
    ...position,
    text: typed ?? (hasTiles(position.board) ? formatBoard(position.board) : ''),
    error,
    canUndo: earlier.length > 0 || !!error,
    setMerge: (merge) => setDraft({ ...draft, position: { ...position, merge } }),
    setBoard: (board) => setDraft(movedTo(draft, { board })),
    type: (text) => setDraft(typedInto(draft, text)),
    undo: () => setDraft(undone(draft)),
  };
}
