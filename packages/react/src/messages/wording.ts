import { useMemo } from 'react';
import { defaultMessages, type Messages } from './english.js';
import { createNumberFormats, type NumberFormats } from './numbers.js';

type Values = Partial<Record<string, string | number>>;

/** A host's messages and locale, ready for use. */
export interface Wording extends NumberFormats {
  readonly say: (message: keyof Messages, values?: Values) => string;
  /** Such as "4, 8 and 16". */
  readonly list: (items: readonly string[], type: Intl.ListFormatType) => string;
}

function createWording(messages: Partial<Messages> | undefined, formats: NumberFormats): Wording {
  function say(message: keyof Messages, values: Values = {}): string {
    const text = messages?.[message] ?? defaultMessages[message];
    return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = values[name];
      if (typeof value === 'number') return formats.number(value);
      return typeof value === 'string' ? value : placeholder;
    });
  }

  // A host may set the locale for its numbers alone, and an English sentence needs an English "and".
  const tags = say('merged') === defaultMessages.merged ? 'en' : formats.tags;
  const lists: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};
  const list: Wording['list'] = (items, type) =>
    (lists[type] ??= new Intl.ListFormat(tags, { type })).format(items);

  return { ...formats, say, list };
}

/** The formats are costly to make, so they outlast a `messages` object that is new in each render. */
export function useWording(messages: Partial<Messages> | undefined, locale: string): Wording {
  const formats = useMemo(() => createNumberFormats(locale), [locale]);
  return useMemo(() => createWording(messages, formats), [messages, formats]);
}
