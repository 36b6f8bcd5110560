import { english, type Messages } from './english.js';

/** A host's messages and locale, ready for use. */
export interface Wording {
  say(message: keyof Messages, values?: Record<string, string | number>): string;
  number(value: number): string;
  /** A tile's value, which has no room for separators. */
  digits(value: number): string;
}

export function createWording(messages: Partial<Messages> | undefined, locale: string): Wording {
  const known: Record<number, string> = {};
  return {
    number: (value) => value.toLocaleString(locale),
    digits: (value) => (known[value] ??= value.toLocaleString(locale, { useGrouping: false })),
    say: (message, values) =>
      (messages?.[message] ?? english[message]).replace(
        /\{(\w+)\}/g,
        (whole, name: string) => values?.[name]?.toLocaleString(locale) ?? whole,
      ),
  };
}
