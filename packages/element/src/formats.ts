// How an attribute's text is read. Whether a value makes a legal game is for the core to say.
import type { Board, Cell } from '@2048/core';

export interface Format<Value> {
  /** What the text must be, for the message. */
  readonly allowed: string;
  /** Gives `undefined` for the default, and throws for a text that it cannot read. */
  readonly read: (text: string) => Value | undefined;
}

function toNumber(text: string): number {
  if (!Number.isFinite(Number(text))) throw new SyntaxError();
  return Number(text);
}

function split(text: string, separators: RegExp): string[] {
  return text.split(separators).filter(Boolean);
}

function toPairs(text: string): [number, number][] {
  const parts = split(text, /[\s,;:/"[\]{}()]/);
  return parts.flatMap((part, index) =>
    index % 2 ? [] : [[toNumber(part), toNumber(parts[index + 1] ?? 'missing')]],
  );
}

/** As in HTML's own attributes, case is ignored. An empty value is the default. */
function format<Value>(allowed: string, read: Format<Value>['read']): Format<Value> {
  return { allowed, read: (text) => (text.trim() ? read(text.trim().toLowerCase()) : undefined) };
}

/** Frameworks write a boolean as its text. So `false` means `none`, and `true` the word after it. */
export function choice<const Word extends string>(...words: Word[]): Format<Word> {
  return format(words.map((word) => `"${word}"`).join(' or '), (text) => {
    const names = words[0] === 'none' && /^(false|true)$/.test(text) ? ['false', 'true'] : words;
    const found = words[names.findIndex((name) => name === text)];
    if (!found) throw new SyntaxError();
    return found;
  });
}

export const number: Format<number> = format('a number', toNumber);

export function numberOr<const Word extends string>(word: Word): Format<number | Word> {
  const { allowed, read } = choice(word);
  return format<number | Word>(`${allowed} or a number`, (text) =>
    /\d/.test(text) ? toNumber(text) : read(text),
  );
}

export const duration: Format<number> = format('milliseconds from 0 up, or "none"', (text) => {
  if (text === 'true') return undefined;
  if (text === 'false' || text === 'none') return 0;
  if (!/^\d/.test(text)) throw new SyntaxError();
  return toNumber(text.replace(/ms$/, ''));
});

export const flag: Format<boolean> = {
  allowed: 'any text',
  read: (text) => text.trim().toLowerCase() !== 'false',
};

export const anyText: Format<string> = { allowed: 'any text', read: (text) => text || undefined };

// These three also read JSON, which is what their properties write.

export const board: Format<Board> = format('rows of numbers, as in "2 0 / 0 4"', (text) =>
  split(text, /[\n;/\]]/)
    .map((row) => split(row, /[\s,[]/).map((cell) => (cell === '.' ? 0 : toNumber(cell))))
    .filter((row) => row.length > 0),
);

export const cells: Format<readonly Cell[]> = format('rows and columns, as in "0,1 2,2"', (text) =>
  text.includes('{') ? JSON.parse(text) : toPairs(text).map(([row, column]) => ({ row, column })),
);

export const weights: Format<Readonly<Record<number, number>>> = format(
  'tiles and weights, as in "2:9 4:1"',
  (text) => Object.fromEntries(toPairs(text)),
);
