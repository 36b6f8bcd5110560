// A note for the current entry of the tab's history, so that Back, Forward and a reload find a
// screen as it was left. The entry holds only an id: browsers limit how often it may be rewritten.
import * as v from 'valibot';
import { randomId } from './ids.js';
import { keyPrefix } from './stored.js';

const entrySchema = v.object({ visit: v.string() });

/** The entry that is on screen, if it has an id. */
let shown: { readonly address: string; readonly visit: string } | undefined;

function storedId(): string | undefined {
  const state: unknown = history.state;
  return v.is(entrySchema, state) ? state.visit : undefined;
}

/** Opening the address that is already open replaces its entry with a blank one, under the screen. */
function keepId(): void {
  if (shown?.address !== location.href) shown = undefined;
  else if (!storedId()) history.replaceState({ visit: shown.visit }, '');
}

function visitKey(): string {
  const known = storedId();
  const visit = known ?? randomId();
  if (!known) history.replaceState({ visit }, '');
  shown = { address: location.href, visit };
  addEventListener('popstate', keepId);
  return `${keyPrefix}:visit:${visit}`;
}

export interface Visit {
  /** Begins the keys in `sessionStorage` that belong to this entry. */
  readonly key: string;
  /** What was noted when this entry was last shown. */
  readonly note: string | undefined;
  readonly remember: (note: string) => void;
}

/** Call it as a screen opens: the result stays with that entry, wherever the tab goes next. */
export function openVisit(): Visit {
  const key = visitKey();
  let note: string | undefined;
  try {
    note = sessionStorage.getItem(key) ?? undefined;
  } catch {
    // Storage is blocked, so nothing was noted.
  }
  function remember(text: string): void {
    try {
      sessionStorage.setItem(key, text);
    } catch {
      // Storage is blocked or full. The screen works on, and opens afresh next time.
    }
  }
  return { key, note, remember };
}
