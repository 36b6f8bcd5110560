import { GameBoard, GameControls, GameOverlay, GameRoot, GameStage, useGame } from '@2048/react';
import type { GameViewProps } from '@2048/react';
import '@2048/react/styles.css';
import type { ReactElement } from 'react';

const english = { title: 'Your coffee is on us', code: 'Show this code:', again: 'Play again' };

// One move to the left wins.
const board = [
  [0, 0, 0, 0],
  [128, 128, 256, 512],
  [0, 0, 0, 0],
];

type Props = GameViewProps & { words?: typeof english };

export function WinScreen({ words = english, ...view }: Props): ReactElement {
  const game = useGame({ board, rules: { target: 1024 } });

  const prize = (): ReactElement => (
    <div style={{ display: 'grid', gap: 8, justifyItems: 'center' }}>
      <strong>{words.title}</strong>
      <span>{words.code}</span>
      <code>{`COFFEE-${game.state.score}`}</code>
      <button onClick={game.retry}>{words.again}</button>
    </div>
  );
  return (
    <GameRoot {...view} game={game}>
      <GameStage>
        <GameBoard />
        {/* After a loss, the overlay is the usual one. */}
        <GameOverlay render={game.state.status === 'won' ? prize : undefined} />
      </GameStage>
      <GameControls />
    </GameRoot>
  );
}
