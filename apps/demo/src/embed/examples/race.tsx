import { Game2048, useGame, type GameViewProps } from '@2048/react';
import type { Direction } from '@2048/core';
import type { KeyboardEvent, ReactElement } from 'react';

const keys: Record<string, [0 | 1, Direction]> = {
  KeyW: [0, 'up'],
  KeyA: [0, 'left'],
  KeyS: [0, 'down'],
  KeyD: [0, 'right'],
  ArrowUp: [1, 'up'],
  ArrowLeft: [1, 'left'],
  ArrowDown: [1, 'down'],
  ArrowRight: [1, 'right'],
};

// With a board, New game goes back to the same start, so the race stays fair.
const start = {
  seed: 'race',
  rules: { target: 64 },
  board: [
    [2, 0, 0],
    [0, 0, 0],
    [0, 0, 2],
  ],
};

export function Race(props: GameViewProps): ReactElement {
  const games = [useGame(start), useGame(start)] as const;

  function press(event: KeyboardEvent): void {
    const key = keys[event.code];
    if (!key || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    games[key[0]].move(key[1]);
  }

  return (
    <div style={{ display: 'flex', gap: 12 }} onKeyDown={press}>
      {games.map((game, player) => (
        <Game2048 key={player} {...props} game={game} keyboard={false} undo={false} />
      ))}
    </div>
  );
}
