import { createContext, use } from 'react';
import { inEnglish, type Language, type Locale } from '../locales/index.js';

export const WordingContext = createContext(inEnglish);

export function useLanguage(): Language {
  return use(WordingContext).language;
}

/**
 * One section of the site's wording. Render a text as the only child of its element: a browser's page
 * translation swaps text nodes for its own, and React then loses one that has siblings.
 */
export function useText<Section extends keyof Locale>(section: Section): Locale[Section] {
  return use(WordingContext).locale[section];
}
