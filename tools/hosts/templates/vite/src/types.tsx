// Compiled, never run. Each expected error shows that a type did not decay to `any`.
import { createGame, deserialize, gameReducer, type Direction } from '@2048/core';
import { suggestMove } from '@2048/core/solver';
import { Game2048, GameBoard, GameRoot, useGame } from '@2048/react';
import { french } from '@2048/react/locales';
import { GameHint } from '@2048/react/solver';
import '@2048/react/themes/warm.css';
import { useReducer, useRef, type ReactElement } from 'react';

export function scoreOf(save: string): number | string {
  const result = deserialize(save);
  return result.ok ? result.value.game.score : result.error.code;
}

export function useBot(): () => void {
  const [state, dispatch] = useReducer(gameReducer, { seed: 1 }, createGame);
  // @ts-expect-error A position may have no move.
  const direction: Direction = suggestMove(state);
  // @ts-expect-error There is no such direction.
  dispatch({ type: 'move', direction: 'north' });
  return () => dispatch({ type: 'move', direction });
}

export function Parts(): ReactElement {
  const game = useGame({ rules: { merge: 'classic' } });
  const board = useRef<HTMLDivElement>(null);
  return (
    <GameRoot game={game} messages={french} renderTile={({ value }) => value.toFixed()}>
      <GameBoard ref={board} className="board" />
      <button onClick={game.undo}>Undo</button>
      {/* @ts-expect-error A game is owned in one way only. */}
      <Game2048 game={game} seed={1} />
      {/* @ts-expect-error A hint is a direction. */}
      <GameHint direction={1} />
    </GameRoot>
  );
}
