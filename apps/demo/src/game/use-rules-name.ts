import type { Rules } from '@2048/core';
import { useText } from '../ui/language.js';

/** Such as "Chain 4×4". */
export function useRulesName({
  merge,
  rows,
  columns,
}: Pick<Rules, 'merge' | 'rows' | 'columns'>): string {
  return `${useText('play')[merge]} ${rows}×${columns}`;
}
