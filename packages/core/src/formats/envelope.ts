// The wrapper that every version of the save format shares: g2048-VERSION-LENGTH-BODY-CHECKSUM.
import { fail, refuseIfTooLong, type Result } from './result.js';

/** FNV-1a. Each step is reversible, so any one altered character is certain to show. */
function checksum(body: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < body.length; index++) {
    hash = Math.imul(hash ^ body.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36).padStart(7, '0');
}

export function seal(body: string): string {
  return `g2048-1-${body.length}-${body}-${checksum(body)}`;
}

/** Gives the body of a save, or what happened to the text on its way here. */
export function unseal(pasted: string): Result<string> {
  const text = typeof pasted === 'string' ? pasted : '';
  const tooLong = refuseIfTooLong(text);
  if (tooLong) return tooLong;

  // Mail and chat programs wrap lines, and add invisible characters where a line may break.
  const bare = text.replace(/[\s\u00ad\u200b]/g, '');
  if (!bare || !'g2048-'.startsWith(bare.slice(0, 6))) {
    return fail('not-a-save', 'The text is not a saved game.');
  }
  const [, version, length = 0, ...rest] = bare.split('-');
  if (Number(version) > 1) {
    return fail('newer-version', 'The saved game needs a newer version.');
  }
  const tail = rest.join('-');
  if (tail.length < Number(length) + 8) {
    return fail('truncated', 'The saved game is cut short.');
  }
  const body = tail.slice(0, -8);
  return seal(body) === bare ? { ok: true, value: body } : damaged();
}

export function damaged(): Result<never> {
  return fail('damaged', 'The saved game was altered.');
}
