import { createElementClass } from './element.js';

// A server that renders the page has no elements, and a page may hold the script twice.
if ('customElements' in globalThis && !customElements.get('game-2048')) {
  customElements.define('game-2048', createElementClass());
}
