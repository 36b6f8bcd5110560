import { useEffect, useState } from 'react';
import { storedSettings } from '../../data/settings.js';
import { openVisit } from '../../data/storage/visit.js';
import { formatCells, isEmpty } from './cells.js';
import {
  blankDraft,
  edited,
  noteOf,
  readNote,
  typedInto,
  undone,
  wiped,
  type Draft,
} from './draft.js';
import type { Position } from './position.js';

interface DraftEditor extends Pick<Draft, 'position' | 'error' | 'isStale' | 'refusal'> {
  readonly text: string;
  readonly canUndo: boolean;
  readonly edit: (change: Partial<Position>) => void;
  readonly type: (text: string) => void;
  readonly clear: () => void;
  readonly undo: () => void;
}

/** A position being set up, as cells and as text. Coming Back from playing it finds it again. */
export function useDraft(): DraftEditor {
  const [visit] = useState(openVisit);
  const [draft, setDraft] = useState(
    () => readNote(visit.note) ?? blankDraft(storedSettings.read()),
  );
  const { position, earlier, typed, error, isStale, refusal } = draft;
  useEffect(() => visit.remember(noteOf(draft)), [visit, draft]);

  return {
    position,
    text: typed ?? (isEmpty(position.board) ? '' : formatCells(position.board)),
    error,
    isStale,
    refusal,
    canUndo: earlier.length > 0 || !!error,
    edit: (change) => setDraft(edited(draft, change)),
    type: (text) => setDraft(typedInto(draft, text)),
    clear: () => setDraft(wiped(draft)),
    undo: () => setDraft(undone(draft)),
  };
}
