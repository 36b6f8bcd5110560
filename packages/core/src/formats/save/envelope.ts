// The wrapper that every version of the save format shares: g2048-VERSION-LENGTH-BODY-CHECKSUM.
import { fail, type Result } from '../result.js';

export interface Contents {
  readonly version: number;
  readonly body: string;
}

/** The first characters of something that may be a save. */
interface Head {
  readonly version: number;
  readonly isWhole: boolean;
  readonly start: number;
  readonly bodyStart: number;
  readonly bodyEnd: number;
  /** Where the checksum should end. */
  readonly end: number;
}

/** A dash and seven digits. */
const checksumLength = 8;

/** A text is searched for this many heads only, as each can cost a pass over the rest of it. */
const mostHeads = 10;

/** A checksum that comes more characters too late than this belongs to something else. */
const mostStrays = 12;

/** FNV-1a. Each step is reversible, so any one altered character is certain to show. */
function checksum(body: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < body.length; index++) {
    hash = Math.imul(hash ^ body.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36).padStart(7, '0');
}

export function seal({ version, body }: Contents): string {
  return `g2048-${version}-${body.length}-${body}-${checksum(body)}`;
}

export function damaged(): Result<never> {
  return fail('damaged', 'The saved game was altered.');
}

function truncated(): Result<never> {
  return fail('truncated', 'The saved game is cut short.');
}

/**
 * Undoes what links, mail and chat do to a text: percent-encoding, even twice over, invisible marks
 * of where a line may break, and wrapped or quoted lines. Each gap becomes one space.
 */
function unwrap(text: string): string {
  return text
    .replace(/%(?:25){0,3}([0-7][\da-f])/gi, (_, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    )
    .replace(/[\u00ad\u200b]/g, '')
    .replace(/[\s>]+/g, ' ');
}

function headsIn(text: string): Head[] {
  const heads: Head[] = [];
  // A word after the dash makes a name, such as the class `g2048-board`.
  for (const match of text.matchAll(/g2048-(?![a-z]{2})(\d*)-?(\d*)-?/g)) {
    const [spelling, version, length] = match;
    const bodyStart = match.index + spelling.length;
    const bodyEnd = bodyStart + Number(length);
    heads.push({
      version: Number(version),
      isWhole: !!version && !!length,
      start: match.index,
      bodyStart,
      bodyEnd,
      end: bodyEnd + checksumLength,
    });
    if (heads.length === mostHeads) break;
  }
  return heads;
}

/** Where the word ends that a save starts in. Both places are counted without the gaps. */
function endOfWord(text: string, start: number): number {
  let end = 0;
  for (const word of text.split(' ')) {
    if (end > start) break;
    end += word.length;
  }
  return end;
}

/**
 * Words after a cut can make up the missing length. So a save counts as cut if its own characters
 * stop early, unless a checksum follows all the same: then it was wrapped, or something got into it.
 */
function isCut(text: string, { start, bodyEnd, end }: Head, wordEnd: number): boolean {
  const stop = start + text.slice(start, wordEnd).search(/[^\w-]|$/);
  if (stop >= end) return false;
  return stop > bodyEnd || !/-[01][\da-z]{6}/.test(text.slice(bodyEnd, end + mostStrays));
}

/** Whether the text, or the link that it is, stops within the first word of a save. */
function stopsInHead(text: string): boolean {
  return /(^|[/=#])(g|g2|g20|g204|g2048)( |…|\.\.\.|$)/.test(text.trim());
}

function findFault(text: string, bare: string, newestVersion: number): Result<never> {
  const whole = headsIn(bare).find(({ isWhole }) => isWhole);
  // A head that is cut is read with the gaps, so that the next word does not become its version.
  const head = whole ?? headsIn(text)[0];
  if (!head) {
    return stopsInHead(text) ? truncated() : fail('not-a-save', 'The text is not a saved game.');
  }
  if (head.version > newestVersion) {
    return fail('newer-version', 'The saved game needs a newer version.');
  }
  const wasCut = whole
    ? isCut(bare, head, endOfWord(text, head.start))
    : isCut(text, head, text.length);
  return wasCut ? truncated() : damaged();
}

/** Gives the first whole save in a text, or what happened to the text on its way here. */
export function unseal(pasted: string, newestVersion: number): Result<Contents> {
  const text = unwrap(pasted);
  const bare = text.replaceAll(' ', '');
  for (const { version, start, bodyStart, bodyEnd, end } of headsIn(bare)) {
    const contents = { version, body: bare.slice(bodyStart, bodyEnd) };
    const isIntact = seal(contents) === bare.slice(start, end);
    if (isIntact && version <= newestVersion) return { ok: true, value: contents };
  }
  return findFault(text, bare, newestVersion);
}
