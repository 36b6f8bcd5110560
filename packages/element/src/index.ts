import { createElementClass } from './element.js';
import { tagName } from './names.js';

// A server has no document, though Lit gives it `customElements`. A page may hold the script twice.
if (globalThis.document && globalThis.customElements && !customElements.get(tagName)) {
  customElements.define(tagName, createElementClass());
}
