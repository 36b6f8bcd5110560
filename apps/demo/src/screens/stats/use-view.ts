import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { merges, sizes } from '../../data/modes.js';
import { storedSettings } from '../../data/settings.js';
import { countSchema } from '../../data/storage/stored.js';
import { openVisit } from '../../data/storage/visit.js';

export const orders = ['latest', 'highest'] as const;
export const scopes = ['all', 'mode'] as const;

const viewSchema = v.object({
  mode: v.object({ merge: v.picklist(merges), size: v.picklist(sizes) }),
  order: v.picklist(orders),
  scope: v.picklist(scopes),
  page: countSchema,
  /** The id of the game that was last opened. */
  opened: v.optional(v.string()),
});

export type View = v.InferOutput<typeof viewSchema>;

function firstView(): View {
  const { merge, size } = storedSettings.read();
  return { mode: { merge, size }, order: 'latest', scope: 'all', page: 0 };
}

const noteSchema = v.fallback(v.pipe(v.string(), v.parseJson(), viewSchema), firstView);

/** The mode and the past games that are shown. Coming Back finds the same ones. */
export function useView(): [View, (change: Partial<View>) => void] {
  const [visit] = useState(openVisit);
  const [view, setView] = useState(() => v.parse(noteSchema, visit.note));
  useEffect(() => visit.remember(JSON.stringify(view)), [visit, view]);
  return [view, (change) => setView({ ...view, opened: undefined, ...change })];
}
