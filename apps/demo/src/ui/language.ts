import { createContext, use } from 'react';
import { locales, type Language, type Locale } from '../locales/index.js';

export const LanguageContext = createContext<Language>('en');

export function useLanguage(): Language {
  return use(LanguageContext);
}

/**
 * One section of the site's wording. Render a text as the only child of its element: a browser's page
 * translation swaps text nodes for its own, and React then loses one that has siblings.
 */
export function useText<Section extends keyof Locale>(section: Section): Locale[Section] {
  return locales[useLanguage()][section];
}
