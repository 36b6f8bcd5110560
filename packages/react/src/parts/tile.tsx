import type { Tile } from '@2048/core';
import { memo, type CSSProperties, type ReactNode } from 'react';

/** A style that may also set our private variables. */
export type Style = CSSProperties & Record<`--g2048-_${string}`, string | number>;

export function gridAreaOf({ row, column }: Tile): string {
  return `${row + 1}/${column + 1}`;
}

interface TileViewProps extends Tile {
  /** A tile that has merged away, and is only still here to be animated. */
  ghost: boolean;
  text: string;
  renderTile: ((tile: Tile) => ReactNode) | undefined;
}

/** Its props are plain values, so a tile that did not change does not render again. */
export const TileView = /* @__PURE__ */ memo(function TileView({
  ghost,
  text,
  renderTile,
  ...tile
}: TileViewProps) {
  const style: Style = {
    gridArea: gridAreaOf(tile),
    '--g2048-_digits': text.length,
    '--g2048-_fill': `var(--g2048-tile-${tile.value})`,
    '--g2048-_text': `var(--g2048-tile-${tile.value}-text)`,
  };
  return (
    <div
      className="g2048-tile"
      style={style}
      data-part={ghost ? undefined : 'tile'}
      data-id={tile.id}
      data-value={tile.value}
      data-row={tile.row}
      data-column={tile.column}
    >
      {renderTile ? renderTile(tile) : text}
    </div>
  );
});
