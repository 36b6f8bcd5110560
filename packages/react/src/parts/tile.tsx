import type { Tile } from '@2048/core';
import { memo, type ReactElement, type ReactNode } from 'react';
import { Boundary } from './boundary.js';

type RenderTile = (tile: Tile) => ReactNode;

interface NumberFaceProps {
  readonly text: string;
  readonly shortText: string | undefined;
}

/** The stylesheet shows the short text only where the whole one would be too small. */
function NumberFace({ text, shortText }: NumberFaceProps): ReactElement {
  if (!shortText) return <span className="g2048-number">{text}</span>;
  return (
    <span className="g2048-faces">
      <span className="g2048-number g2048-whole">{text}</span>
      <span
        className="g2048-number g2048-short"
        data-text={shortText}
        data-digits={lengthOf(shortText)}
      />
    </span>
  );
}

/** Some scripts' digits take two code units. */
function lengthOf(text: string): number {
  return [...text].length;
}

/** A component of its own, so that `renderTile` runs inside the boundary. */
const Rendered = /* @__PURE__ */ memo(function Rendered({
  renderTile,
  ...tile
}: Tile & { readonly renderTile: RenderTile }) {
  return <>{renderTile(tile)}</>;
});

interface TileViewProps extends Tile, NumberFaceProps {
  /** A tile that is gone, and is only still here to be animated. */
  readonly ghost: boolean;
  readonly renderTile: RenderTile | undefined;
}

/** Its props are plain values, so a tile that did not change does not render again. */
export const TileView = /* @__PURE__ */ memo(function TileView({
  ghost,
  text,
  shortText,
  renderTile,
  ...tile
}: TileViewProps) {
  const number = <NumberFace text={text} shortText={shortText} />;
  return (
    <div
      className="g2048-tile"
      data-part={ghost ? undefined : 'tile'}
      data-id={tile.id}
      data-value={tile.value}
      data-row={tile.row}
      data-column={tile.column}
      data-digits={lengthOf(text)}
    >
      {renderTile ? (
        <Boundary fallback={number}>
          <Rendered {...tile} renderTile={renderTile} />
        </Boundary>
      ) : (
        number
      )}
    </div>
  );
});
