/** How a locale writes the game's numbers. */
export interface NumberFormats {
  /** The locale, and English to fall back on. */
  readonly tags: readonly string[];
  readonly number: (value: number) => string;
  /** A tile's value, which has no room for separators. */
  readonly digits: (value: number) => string;
  /** A tile's value from 1024 up, in units of 1024: 16384 is "16k". */
  readonly short: (value: number) => string | undefined;
}

const units = ['k', 'M', 'G', 'T', 'P'];

/** Reads `locale` as a language tag. It also takes a system's spelling, such as `en_US.UTF-8`. */
function tagsOf(locale: string): string[] {
  if (!locale) return [];
  try {
    return Intl.getCanonicalLocales(
      locale
        .trim()
        .replace(/[.@].*/, '')
        .replaceAll('_', '-'),
    );
  } catch {
    // It often comes from a visitor's settings, and is no reason to take the host's page down.
    console.warn(
      `2048: locale must be a language tag such as "de-CH", but it is ${JSON.stringify(locale)}. Numbers are in English.`,
    );
    return [];
  }
}

/** There are few tile values, and every move asks for each. */
function remembering<Text>(write: (value: number) => Text): (value: number) => Text {
  const known = new Map<number, Text>();
  return (value) => {
    const text = known.get(value) ?? write(value);
    known.set(value, text);
    return text;
  };
}

export function createNumberFormats(locale: string): NumberFormats {
  // A language that the runtime lacks must not fall back on its own, which a server may not share.
  const tags = [...tagsOf(locale), 'en'];
  const digits = remembering(new Intl.NumberFormat(tags, { useGrouping: false }).format);
  const short = remembering((value) => {
    const power = Math.floor(Math.round(Math.log2(value)) / 10);
    const unit = units[power - 1];
    return unit && digits(value / 1024 ** power) + unit;
  });
  return { tags, number: new Intl.NumberFormat(tags).format, digits, short };
}
