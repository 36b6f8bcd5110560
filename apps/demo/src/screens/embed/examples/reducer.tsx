import { createGame, formatBoard, gameReducer, toBoard } from '@2048/core';
import { useReducer, type ReactElement } from 'react';

const arrows = [
  ['left', '←'],
  ['up', '↑'],
  ['down', '↓'],
  ['right', '→'],
] as const;

export function Reducer(): ReactElement {
  const [state, dispatch] = useReducer(
    gameReducer,
    { seed: 7, rules: { target: null } },
    createGame,
  );

  return (
    <div>
      <pre>{formatBoard(toBoard(state))}</pre>
      {arrows.map(([direction, arrow]) => (
        <button key={direction} onClick={() => dispatch({ type: 'move', direction })}>
          {arrow}
        </button>
      ))}
      <button onClick={() => dispatch({ type: 'restart' })}>↺</button>
    </div>
  );
}
