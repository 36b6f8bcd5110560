import { simplifiedChinese, type Messages } from '@2048/react';

/** The wording of each language but English, by its first subtag. A language's script adds to it. */
const wordings = new Map<string, Partial<Messages>>([['zh', simplifiedChinese]]);
const listeners = new Set<() => void>();

export function addLanguage(subtag: string, messages: Partial<Messages>): void {
  wordings.set(subtag, messages);
  for (const listener of listeners) listener();
}

export function wordingOf(language: string): Partial<Messages> | undefined {
  return wordings.get(language.toLowerCase().match(/[a-z]+/)?.[0] ?? '');
}

/** `instanceof` would not know one of another window. */
function isShadowRoot(node: Node): node is ShadowRoot {
  return node.nodeType === node.DOCUMENT_FRAGMENT_NODE && 'host' in node;
}

/** The element and its ancestors, also beyond the shadow root that may hold it. */
function lineageOf(element: Element): Element[] {
  const { parentNode, parentElement } = element;
  const parent = parentNode && isShadowRoot(parentNode) ? parentNode.host : parentElement;
  return parent ? [element, ...lineageOf(parent)] : [element];
}

/** The nearest `lang`. */
export function languageOf(element: Element): string {
  const nearest = lineageOf(element).find((ancestor) => ancestor.hasAttribute('lang'));
  return nearest?.getAttribute('lang') ?? '';
}

/** Calls `listener` when the element's language or wording may have changed, until the result is called. */
export function watchLanguage(element: Element, listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  for (const ancestor of lineageOf(element))
    observer.observe(ancestor, { attributeFilter: ['lang'] });
  listeners.add(listener);
  return () => {
    observer.disconnect();
    listeners.delete(listener);
  };
}
