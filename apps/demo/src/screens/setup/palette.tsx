import type { ReactElement } from 'react';
import { Choice } from '../../ui/choice.js';
import { useText } from '../../ui/language.js';
import { obstacle } from './cells.js';

/** Up to 131072, the largest tile that 4×4 can reach. A larger one can be typed. */
export const tiles = Array.from({ length: 17 }, (_, index) => 2 ** (index + 1));

/** As the board shortens them. */
export function shortName(tile: number): string {
  return tile < 10_000 || !tiles.includes(tile) ? String(tile) : `${tile / 1024}k`;
}

interface PaletteProps {
  brush: number;
  onChange: (brush: number) => void;
}

export function Palette({ brush, onChange }: PaletteProps): ReactElement {
  const t = useText('setup');
  const tools: Record<number, string> = { 0: t.erase, [obstacle]: useText('maker').obstacle };
  return (
    <div className="palette">
      <Choice
        label={t.palette}
        options={[0, obstacle, ...tiles]}
        value={brush}
        nameOf={(value) => tools[value] ?? shortName(value)}
        onChange={onChange}
      />
    </div>
  );
}
