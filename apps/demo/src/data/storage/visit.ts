// A note for the current entry of the tab's history, so that Back, Forward and a reload find a
// screen as it was left. The entry holds only an id: browsers limit how often it may be rewritten.
import * as v from 'valibot';
import { keyPrefix } from './stored.js';

function visitKey(): string {
  const state: unknown = history.state;
  const known = v.is(v.object({ visit: v.string() }), state) ? state.visit : undefined;
  const visit = known ?? Math.random().toString(36).slice(2);
  if (!known) history.replaceState({ visit }, '');
  return `${keyPrefix}:visit:${visit}`;
}

export interface Visit {
  /** What was noted when this entry was last shown. */
  readonly note: string | undefined;
  readonly remember: (note: string) => void;
}

/** Call it as a screen opens: the result stays with that entry, wherever the tab goes next. */
export function openVisit(): Visit {
  try {
    const key = visitKey();
    return {
      note: sessionStorage.getItem(key) ?? undefined,
      remember(note) {
        try {
          sessionStorage.setItem(key, note);
        } catch {
          // Storage is full. The screen works on, and opens afresh next time.
        }
      },
    };
  } catch {
    return { note: undefined, remember: () => undefined };
  }
}
