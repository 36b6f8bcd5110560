export const tagName = 'game-2048';

/** `moveLimit` is `move-limit`. */
export function attributeOf(property: string): string {
  return property.replace(/[A-Z]/g, '-$&').toLowerCase();
}
