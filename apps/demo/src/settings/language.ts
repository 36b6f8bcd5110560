import { english, simplifiedChinese, type Messages } from '@2048/react';
import { useStored } from '../storage/use-stored.js';
import { storedSettings, type Language } from './settings.js';

/** A feature's wording. It lies beside the feature, and so loads with it. */
export type Translated<T> = Readonly<Record<Language, T>>;

/** Makes the compiler hold the Chinese wording to the shape of the English. */
export function translated<T>(en: T, chinese: NoInfer<T>): Translated<T> {
  return { en, 'zh-CN': chinese };
}

export const gameMessages: Translated<Messages> = translated(english, simplifiedChinese);

export const languageNames = translated('English', '简体中文');

/** The first of the browser's languages that the site speaks. */
export function pickLanguage(preferred: readonly string[]): Language {
  const known = preferred.find((tag) => /^(en|zh)(-|$)/i.test(tag));
  return known && /^zh/i.test(known) ? 'zh-CN' : 'en';
}

export function useLanguage(): Language {
  const { language } = useStored(storedSettings);
  return language === 'auto' ? pickLanguage(navigator.languages) : language;
}

export function useText<T>(text: Translated<T>): T {
  return text[useLanguage()];
}

/** Both languages group digits alike. */
export function grouped(number: number): string {
  return number.toLocaleString('en');
}
