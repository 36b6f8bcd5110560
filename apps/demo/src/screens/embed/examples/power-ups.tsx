import { stepsOf, type GameState, type Placement, type Session } from '@2048/core';
import { GameBoard, GameControls, GameOverlay, GameRoot, GameStage, useGame } from '@2048/react';
import type { CellPickEvent, GameViewProps } from '@2048/react';
import '@2048/react/styles.css';
import { useState, type ReactElement } from 'react';

const english = { hammer: 'Hammer', swap: 'Swap', pick: 'Pick a tile.', other: 'Pick another.' };
const stock = { hammer: 2, swap: 2 };

type Tool = keyof typeof stock;
type Props = GameViewProps & { words?: typeof english };

/** The game's own history tells what was spent, so New game and Restore need no code. */
function toolsLeft(session: Session): typeof stock {
  const left = { ...stock };
  for (const { action } of stepsOf(session)) {
    if (action.type === 'edit') left[action.cells.length === 1 ? 'hammer' : 'swap']--;
  }
  return left;
}

export function PowerUps({ words = english, ...view }: Props): ReactElement {
  const game = useGame();
  const left = toolsLeft(game.session);
  const [held, hold] = useState<{ tool: Tool; at: GameState; first?: Placement }>();
  // Any change of the position puts the tool down.
  if (held && held.at !== game.state) hold(undefined);

  const edit = (cells: Placement[]): void => game.dispatch({ type: 'edit', cells });

  function pick({ row, column, tile }: CellPickEvent): void {
    if (!held || !tile) return;
    const { tool, first } = held;
    if (tool === 'hammer') edit([{ row, column, value: 0 }]);
    else if (!first) hold({ ...held, first: { row, column, value: tile.value } });
    else if (first.value !== tile.value) {
      edit([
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
            onClick={() => hold(held?.tool === tool ? undefined : { tool, at: game.state })}
          >
            {`${words[tool]} ×${left[tool]}`}
          </button>
        ))}
      </GameControls>
      <p role="status">{held && (held.first ? words.other : words.pick)}</p>
    </GameRoot>
  );
}
