import type { Placement } from '@2048/core';
import { GameBoard, GameControls, GameOverlay, GameRoot, GameStage, useGame } from '@2048/react';
import type { CellPickEvent, GameViewProps } from '@2048/react';
import '@2048/react/styles.css';
import { useState, type ReactElement } from 'react';

const english = { hammer: 'Hammer', swap: 'Swap', pick: 'Pick a tile.', other: 'Pick another.' };
const stock = { hammer: 2, swap: 2 };

type Tool = keyof typeof stock;
type Props = GameViewProps & { words?: typeof english };

export function PowerUps({ words = english, ...view }: Props): ReactElement {
  const [left, setLeft] = useState(stock);
  const [held, hold] = useState<{ tool: Tool; first?: Placement }>();
  const game = useGame({
    onDiscard() {
      setLeft(stock);
      hold(undefined);
    },
  });

  function spend(tool: Tool, cells: Placement[]): void {
    game.dispatch({ type: 'edit', cells });
    setLeft({ ...left, [tool]: left[tool] - 1 });
    hold(undefined);
  }

  function pick({ row, column, tile }: CellPickEvent): void {
    if (!held || !tile) return;
    const { tool, first } = held;
    if (tool === 'hammer') spend(tool, [{ row, column, value: 0 }]);
    else if (!first) hold({ tool, first: { row, column, value: tile.value } });
    else if (first.value !== tile.value) {
      spend(tool, [
        { ...first, value: tile.value },
        { row, column, value: first.value },
      ]);
    }
  }

  // An empty board has no move, and an edit can rescue a lost game but not change a won one.
  const usable = game.state.tiles.length > 1 && game.state.status !== 'won';
  return (
    <GameRoot {...view} game={game} undo={false}>
      <GameStage>
        <GameBoard onCellPick={held && pick} />
        {!held && <GameOverlay />}
      </GameStage>
      <GameControls>
        {(['hammer', 'swap'] as const).map((tool) => (
          <button
            key={tool}
            disabled={!usable || left[tool] === 0}
            aria-pressed={held?.tool === tool}
            onClick={() => hold(held?.tool === tool ? undefined : { tool })}
          >
            {`${words[tool]} ×${left[tool]}`}
          </button>
        ))}
      </GameControls>
      <p role="status">{held && (held.first ? words.other : words.pick)}</p>
    </GameRoot>
  );
}
