import { formatBoard, parseBoard, type Board, type Rules, type TextError } from '@2048/core';
import { useEffect, useState } from 'react';
import { merges } from '../../data/modes.js';
import { storedSettings } from '../../data/settings.js';
import { openVisit } from '../../data/storage/visit.js';
import { resized } from './position.js';

interface Draft {
  readonly merge: Rules['merge'];
  /** The last position that could be read. */
  readonly board: Board;
  readonly typed: string;
  /** What is wrong with `typed`. */
  readonly error?: TextError | undefined;
}

interface DraftEditor extends Draft {
  readonly setMerge: (merge: Rules['merge']) => void;
  readonly setBoard: (board: Board) => void;
  readonly type: (text: string) => void;
}

function draftOf(merge: Rules['merge'], board: Board): Draft {
  return { merge, board, typed: board.flat().some(Boolean) ? formatBoard(board) : '' };
}

function resume(note = ''): Draft {
  const [rule, rows = ''] = note.split(':');
  const merge = merges.find((known) => known === rule);
  const board = parseBoard(rows);
  if (board.ok && merge) return draftOf(merge, board.value);
  const mode = storedSettings.read();
  return draftOf(mode.merge, resized([], mode.size));
}

/** A position being set up, as cells and as text. Coming Back from playing it finds it again. */
export function useDraft(): DraftEditor {
  const [visit] = useState(openVisit);
  const [draft, setDraft] = useState(() => resume(visit.note));
  const { merge, board } = draft;
  useEffect(() => visit.remember(`${merge}:${formatBoard(board)}`), [visit, merge, board]);

  return {
    ...draft,
    setMerge: (picked) => setDraft({ ...draft, merge: picked }),
    setBoard: (next) => setDraft(draftOf(merge, next)),
    type(typed) {
      const read = parseBoard(typed);
      if (read.ok) setDraft({ merge, typed, board: read.value });
      else if (typed.trim()) setDraft({ merge, typed, board, error: read.error });
      else setDraft({ merge, typed, board: board.map((cells) => cells.map(() => 0)) });
    },
  };
}
