import { english, type Messages } from './english.js';

/** A host's messages and locale, ready for use. */
export interface Wording {
  say(message: keyof Messages, values?: Record<string, string | number>): string;
  number(value: number): string;
  /** A tile's value, which has no room for separators. */
  digits(value: number): string;
}

export function createFormats(locale: string): Pick<Wording, 'number' | 'digits'> {
  const grouped = new Intl.NumberFormat(locale);
  const plain = new Intl.NumberFormat(locale, { useGrouping: false });
  const known: Record<number, string> = {};
  return { number: grouped.format, digits: (value) => (known[value] ??= plain.format(value)) };
}

export function createWording(
  messages: Partial<Messages> | undefined,
  formats: Pick<Wording, 'number' | 'digits'>,
): Wording {
  return {
    ...formats,
    say(message, values) {
      const text = messages?.[message] ?? english[message];
      if (!values) return text;
      return text.replace(/\{(\w+)\}/g, (whole, name: string) => {
        const value = values[name];
        if (typeof value === 'number') return formats.number(value);
        return typeof value === 'string' ? value : whole;
      });
    },
  };
}
