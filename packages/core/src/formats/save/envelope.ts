// The wrapper that every version of the save format shares: g2048-VERSION-LENGTH-BODY-CHECKSUM.
import { fail, type Result } from '../result.js';
import { checksum } from './checksum.js';
import { guessUnderscores, unwrap, withEscapes, withHyphens } from './repair.js';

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
const anyChecksum = /-[01][\da-z]{6}/;

/** A text is searched for this many heads only, as each can cost a pass over the rest of it. */
const maxHeads = 10;

/** Each reading of a text costs a search of its own. Every game of plain moves is shorter. */
const longestRepaired = 100_000;

/** A checksum that comes more characters too late than this belongs to something else. */
const maxExtraCharacters = 12;

export function seal({ version, body }: Contents): string {
  return `g2048-${version}-${body.length}-${body}-${checksum(body)}`;
}

export function damaged(): Result<never> {
  return fail('damaged', 'The saved game was altered.');
}

function truncated(): Result<never> {
  return fail('truncated', 'The saved game is cut short.');
}

function withoutGaps(text: string): string {
  return text.replaceAll(' ', '');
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
    if (heads.length === maxHeads) break;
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
 * stop early, unless it has a checksum all the same. One that they end in means that characters
 * were lost on the way, and one that follows means that it was wrapped, or something got into it.
 */
function isCut(text: string, { start, bodyEnd, end }: Head, wordEnd: number): boolean {
  const stop = start + text.slice(start, wordEnd).search(/[^\w-]|$/);
  if (stop >= end) return false;
  // Much earlier, a number such as the seed could pass for a checksum.
  const isNearEnd = end - stop <= maxExtraCharacters + (end - start) / 16;
  if (isNearEnd && anyChecksum.test(text.slice(stop - checksumLength, stop))) return false;
  return stop > bodyEnd || !anyChecksum.test(text.slice(bodyEnd, end + maxExtraCharacters));
}

/** Whether the text, or the link that it is, stops within the first word of a save. */
function stopsInHead(text: string): boolean {
  return /(^|[/=#])(g|g2|g20|g204|g2048)( |…|\.\.\.|$)/.test(text.trim());
}

function findWholeHead(text: string): Head | undefined {
  return headsIn(withoutGaps(text)).find(({ isWhole }) => isWhole);
}

function findFault(pasted: string, newestVersion: number): Result<never> {
  const text = withHyphens(pasted).find((reading) => findWholeHead(reading)) ?? pasted;
  const bare = withoutGaps(text);
  const whole = findWholeHead(text);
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

function findIntact(bare: string, newestVersion: number): Contents | undefined {
  for (const { version, start, bodyStart, bodyEnd, end } of headsIn(bare)) {
    const contents = { version, body: bare.slice(bodyStart, bodyEnd) };
    if (version <= newestVersion && seal(contents) === bare.slice(start, end)) return contents;
  }
  return undefined;
}

/** Takes the first save whose checksum comes a little early for one that lost underscores. */
function findShortened(bare: string, newestVersion: number): Contents | undefined {
  for (const { version, bodyStart, bodyEnd, end } of headsIn(bare)) {
    const lost = [1, 2, 3].find((count) =>
      anyChecksum.test(bare.slice(bodyEnd - count, end - count)),
    );
    if (!lost || version > newestVersion) continue;
    const sum = bare.slice(bodyEnd - lost + 1, end - lost);
    const body = guessUnderscores(bare.slice(bodyStart, bodyEnd - lost), lost, sum);
    return body === undefined ? undefined : { version, body };
  }
  return undefined;
}

/** A repair that guesses less comes first. */
function findRepaired(bare: string, newestVersion: number): Contents | undefined {
  if (bare.length > longestRepaired) return undefined;
  const readings = new Set(withHyphens(bare).flatMap((text) => [text, withEscapes(text)]));
  for (const find of [findIntact, findShortened]) {
    for (const reading of readings) {
      const contents = find(reading, newestVersion);
      if (contents) return contents;
    }
  }
  return undefined;
}

/** Gives the first whole save in a text, or what happened to the text on its way here. */
export function unseal(pasted: string, newestVersion: number): Result<Contents> {
  const text = unwrap(pasted);
  const bare = withoutGaps(text);
  const contents = findIntact(bare, newestVersion) ?? findRepaired(bare, newestVersion);
  return contents ? { ok: true, value: contents } : findFault(text, newestVersion);
}
