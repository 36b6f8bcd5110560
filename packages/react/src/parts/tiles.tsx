import { useMemo, useRef, useState, type ReactElement } from 'react';
import { playClips } from '../animation/motion.js';
import { clipOf, flourishAt, growIn } from '../animation/track.js';
import { turnTimeline } from '../animation/turn.js';
import type { Picking } from '../input/use-picking.js';
import { useRoot } from './context.js';
import { TileView } from './tile.js';
import { useChange } from './use-change.js';

/**
 * The picture of the board. Every tile is always rendered where it rests, and animation only shows
 * how it got there, so stopping at any moment leaves the true position.
 */
export function Tiles({ picking }: { picking: Picking | undefined }): ReactElement {
  const { game, wording, durationMs, renderTile } = useRoot('GameBoard');
  const { state } = game;
  const { events } = state;
  const layer = useRef<HTMLDivElement>(null);

  const [settled, settle] = useState(events);
  const unsettled = durationMs > 0 && events !== settled ? events : null;
  const timeline = useMemo(() => unsettled && turnTimeline(state, unsettled), [state, unsettled]);
  const ghosts = timeline?.ghosts ?? [];
  const chains = timeline?.chains ?? [];
  // In order of age, React never has to reorder elements.
  const tiles = [...state.tiles, ...ghosts].sort((a, b) => a.id - b.id);

  useChange(game, (turn, first) => {
    // A loaded game and an undo just appear; the tiles of a new game grow in.
    const plays = !first && (turn || !events);
    const tracks = [
      ...tiles.map(({ id }) => ({
        selector: `.g2048-tile[data-id="${id}"]`,
        track: turn ? timeline?.tracks.get(id) : growIn(0.3),
      })),
      ...chains.map(({ tile, time }) => ({
        selector: `.g2048-chain[data-id="${tile.id}"]`,
        track: flourishAt(time),
      })),
    ];
    const clips = tracks.flatMap(({ selector, track }) => {
      const element = plays && track && layer.current?.querySelector<HTMLElement>(selector);
      return element ? [clipOf(element, track)] : [];
    });
    return playClips(clips, durationMs, () => events?.merges[0] && settle(events));
  });

  return (
    <div ref={layer} className="g2048-tiles" aria-hidden>
      {tiles.map((tile) => (
        <TileView
          key={tile.id}
          {...tile}
          ghost={ghosts.includes(tile)}
          text={wording.digits(tile.value)}
          shortText={wording.short(tile.value)}
          onPick={picking?.pick}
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
