/** `crypto.randomUUID` is missing on a site without HTTPS. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
