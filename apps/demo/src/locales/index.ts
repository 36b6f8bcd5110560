import { en, type Locale } from './en.js';

export type { Locale };

export const languages = ['en', 'zh-CN'] as const;

export type Language = (typeof languages)[number];

/** All that the site says, in one language. */
export interface Wording {
  readonly language: Language;
  readonly locale: Locale;
}

/** It comes with the page, and stands in for a language that cannot be fetched. */
export const inEnglish: Wording = { language: 'en', locale: en };

const fetchers: Readonly<Record<Exclude<Language, 'en'>, () => Promise<Locale>>> = {
  'zh-CN': async () => (await import('./zh-CN.js')).zhCN,
};

export async function loadWording(language: Language): Promise<Wording> {
  return language === 'en' ? inEnglish : { language, locale: await fetchers[language]() };
}

/** Each language's name for itself. */
export const languageNames: Readonly<Record<Language, string>> = {
  en: 'English',
  'zh-CN': '简体中文',
};

/** The first of the browser's languages that the site speaks. */
export function pickLanguage(preferred: readonly string[]): Language {
  const known = preferred.find((tag) => /^(en|zh)(-|$)/i.test(tag));
  return known && /^zh/i.test(known) ? 'zh-CN' : 'en';
}

/** Both languages group digits alike. */
export function grouped(number: number): string {
  return number.toLocaleString('en');
}
