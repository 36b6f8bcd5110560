import { useRef, type ReactElement } from 'react';
import type { Picking } from '../input/use-picking.js';
import { useRoot } from './context.js';
import { TileView } from './tile.js';
import { useTileMotion } from './use-tile-motion.js';

/**
 * The picture of the board. Every tile is always rendered where it rests, and animation only shows
 * how it got there, so stopping at any moment leaves the true position.
 */
export function Tiles({ picking }: { picking: Picking | undefined }): ReactElement {
  const { game, wording, durationMs, renderTile } = useRoot('GameBoard');
  const layer = useRef<HTMLDivElement>(null);
  const { ghosts = [], chains = [] } = useTileMotion(game, layer, durationMs) ?? {};
  // In order of age, React never has to reorder elements.
  const tiles = [...game.state.tiles, ...ghosts].sort((a, b) => a.id - b.id);

  return (
    <div ref={layer} className="g2048-tiles" aria-hidden>
      {tiles.map((tile) => (
        <TileView
          key={tile.id}
          {...tile}
          ghost={ghosts.includes(tile)}
          text={wording.digits(tile.value)}
          shortText={wording.short(tile.value)}
          renderTile={renderTile}
        />
      ))}
      {chains.map(({ tile, merges }) => (
        <div
          key={tile.id}
          className="g2048-chain"
          data-id={tile.id}
          data-row={tile.row}
          data-column={tile.column}
        >
          {wording.say('chain', { count: merges })}
        </div>
      ))}
      {picking && (
        <div
          className="g2048-cursor"
          data-row={picking.cursor.row}
          data-column={picking.cursor.column}
          data-steered={picking.steered || undefined}
        />
      )}
    </div>
  );
}
