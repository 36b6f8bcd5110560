import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import * as locales from '../../react/src/locales/index.js';
import { tagName } from '../src/names.js';

/** By first subtag, each language that the element's own script lacks. */
export const languages = {
  ar: locales.arabic,
  de: locales.german,
  es: locales.spanish,
  fr: locales.french,
  ja: locales.japanese,
  ko: locales.korean,
  pt: locales.brazilianPortuguese,
  ru: locales.russian,
};

/** A browser reads a script in the page's encoding, which may not be UTF-8. */
function toAscii(code: string): string {
  return code.replace(
    /[^\n -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** It may run before or after the element's script, or on a server. */
function scriptOf(subtag: string, messages: object): string {
  const add = `(element) => element.addLanguage('${subtag}', ${JSON.stringify(messages, null, 2)})`;
  return toAscii(
    `if (globalThis.document) globalThis.customElements?.whenDefined('${tagName}').then(${add});\n`,
  );
}

/** Writes what a plain page may load beside the script: the languages and the warm theme. */
export function optionalFiles(): Plugin {
  return {
    name: 'optional-files',
    generateBundle() {
      const emit = (fileName: string, source: string): string =>
        this.emitFile({ type: 'asset', fileName, source });
      for (const [subtag, messages] of Object.entries(languages)) {
        emit(`locales/${subtag}.js`, scriptOf(subtag, messages));
      }
      const theme = 'themes/warm.css';
      emit(theme, readFileSync(new URL(`../../react/src/${theme}`, import.meta.url), 'utf8'));
    },
  };
}
