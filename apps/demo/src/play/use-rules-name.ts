import type { Rules } from '@2048/core';
import { useText } from '../settings/language.js';
import { playText } from './text.js';

/** Such as "Chain 4×4". */
export function useRulesName({ merge, rows, columns }: Rules): string {
  return `${useText(playText)[merge]} ${rows}×${columns}`;
}
