import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { countSchema } from '../../data/storage/stored.js';
import { openVisit } from '../../data/storage/visit.js';

export const orders = ['latest', 'highest'] as const;
export const scopes = ['all', 'mode'] as const;

const viewSchema = v.object({
  order: v.picklist(orders),
  scope: v.picklist(scopes),
  page: countSchema,
  /** The id of the game that was last opened. */
  opened: v.optional(v.string()),
});

type ListView = v.InferOutput<typeof viewSchema>;

const firstView: ListView = { order: 'latest', scope: 'all', page: 0 };
const noteSchema = v.fallback(v.pipe(v.string(), v.parseJson(), viewSchema), firstView);

/** Which past games are listed. Coming Back from one of them finds the same place. */
export function useListView(): [ListView, (change: Partial<ListView>) => void] {
  const [visit] = useState(openVisit);
  const [view, setView] = useState(() => v.parse(noteSchema, visit.note));
  useEffect(() => visit.remember(JSON.stringify(view)), [visit, view]);
  return [view, (change) => setView({ ...view, opened: undefined, ...change })];
}
