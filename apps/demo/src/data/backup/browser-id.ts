import * as v from 'valibot';
import { randomId } from '../storage/random-id.js';
import { openStored } from '../storage/stored.js';

const storedBrowser = openStored('browser', v.object({ id: v.string() }), { id: '' });

/** Tells this browser's counts from those that came from others. It is sent nowhere. */
export function browserId(): string {
  storedBrowser.update((browser) => (browser.id ? browser : { id: randomId() }));
  return storedBrowser.read().id;
}
