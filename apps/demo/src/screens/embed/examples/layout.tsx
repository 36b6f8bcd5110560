import {
  english,
  GameArrows,
  GameBoard,
  GameOverlay,
  GameRoot,
  useGame,
  type GameViewProps,
} from '@2048/react';
import '@2048/react/styles.css';
import type { ReactElement } from 'react';

export function Layout(props: GameViewProps): ReactElement {
  const game = useGame({ rules: { rows: 3, columns: 5, target: 256 } });
  const largest = Math.max(1, ...game.state.tiles.map((tile) => tile.value));
  const label = props.messages?.score ?? english.score;

  return (
    <GameRoot {...props} game={game}>
      <label style={{ display: 'flex', gap: 12, marginBottom: 12 }}>
        <b>{`${label} ${game.state.score}`}</b>
        <progress style={{ flex: 1 }} value={Math.log2(largest)} max={8} />
      </label>
      <GameBoard />
      <GameOverlay />
      <GameArrows />
    </GameRoot>
  );
}
