/** `crypto.randomUUID` is missing on a site without HTTPS. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** The same digits for the same text, in every release. */
export function hashOf(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    hash = (hash * 131 + text.charCodeAt(index)) % (2 ** 45 - 55);
  }
  return String(hash);
}
