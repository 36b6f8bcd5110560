import { Game2048, useGame, type GameViewProps } from '@2048/react';
import '@2048/react/styles.css';
import type { KeyboardEvent, ReactElement } from 'react';

const directions = ['up', 'left', 'down', 'right'] as const;
const keys = [
  ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
  ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
];

// With a board, New game goes back to the same start.
const board = [
  [2, 0, 0],
  [0, 0, 0],
  [0, 0, 2],
];
const start = { seed: 'race', rules: { target: 64 }, board };

export function Race(props: GameViewProps): ReactElement {
  const games = [useGame(start), useGame(start)];

  function press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    keys.forEach((own, player) => {
      const direction = directions[own.indexOf(event.code)];
      if (!direction) return;
      event.preventDefault();
      games[player]?.move(direction);
    });
  }

  return (
    <div style={{ display: 'flex', gap: 12 }} onKeyDown={press}>
      {games.map((game, player) => (
        <Game2048 key={player} {...props} game={game} keyboard={false} undo={false} />
      ))}
    </div>
  );
}
