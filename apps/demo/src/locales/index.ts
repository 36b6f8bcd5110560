import { en, type Locale } from './en.js';
import { zhCN } from './zh-CN.js';

export type { Locale };

export const languages = ['en', 'zh-CN'] as const;

export type Language = (typeof languages)[number];

export const locales: Readonly<Record<Language, Locale>> = { en, 'zh-CN': zhCN };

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
