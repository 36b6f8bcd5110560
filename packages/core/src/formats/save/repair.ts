// Undoes what links, mail and chat do to a save. A repair counts only if the checksum confirms it.
import { withUnderscores } from './checksum.js';

/** An encoded ASCII character, or one from the blocks of UTF-8 that hold dashes and odd spaces. */
const encodedCharacter = /%[0-7][\da-f]|%(?:c2|e2%[89ab][\da-f])%[89ab][\da-f]/gi;

/** What an en dash and an em dash stand for. Editors differ, but each keeps to one habit. */
const dashHabits = [
  ['--', '--'],
  ['--', '---'],
  ['---', '--'],
  ['-', '--'],
] as const;

/** It bounds the work, and the chance that the 32 bits of a checksum confirm a wrong guess. */
const maxGuesses = 4_000_000;

/**
 * Undoes what needs no guess: percent-encoding, even twice over, invisible marks of where a line
 * may break, typographic hyphens, Markdown's backslashes, and wrapped or quoted lines. Each gap
 * becomes one space.
 */
export function unwrap(text: string): string {
  return text
    .replace(/%(?:25){1,3}(?=[\da-f]{2})/gi, '%')
    .replace(encodedCharacter, decodeURIComponent)
    .replace(/[\u00ad\u200b\\]/g, '')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/[\s>]+/g, ' ');
}

/** What a text may have been before an editor joined its hyphens into dashes; the likeliest first. */
export function withHyphens(text: string): string[] {
  const readings = dashHabits.map(([en, em]) => text.replaceAll('–', en).replaceAll('—', em));
  return [...new Set(readings)];
}

/** Markdown takes underscores for italics. Those that escaped punctuation show where they were. */
export function withEscapes(text: string): string {
  return text.replace(/_?(00[235][a-f])/g, '_$1');
}

/** The body from which `count` underscores were lost, if the checksum leaves no doubt about it. */
export function guessUnderscores(body: string, count: number, sum: string): string | undefined {
  if (body.length ** count > maxGuesses) return undefined;
  const bodies = withUnderscores(body, count, sum);
  return bodies.length === 1 ? bodies[0] : undefined;
}
