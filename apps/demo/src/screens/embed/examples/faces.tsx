import type { Tile } from '@2048/core';
import { Game2048, type GameViewProps } from '@2048/react';
import '@2048/react/styles.css';
import type { ReactElement } from 'react';

// A 2 has one dot, a 4 has two, an 8 has three…
function Dots({ value }: Tile): ReactElement {
  const count = Math.log2(value);
  return (
    <svg viewBox="-10 -10 20 20" width="80%" fill="currentColor">
      {Array.from({ length: count }, (_, dot) => (
        <circle
          key={dot}
          r={2}
          cy={count > 1 ? -6 : 0}
          transform={`rotate(${(360 * dot) / count})`}
        />
      ))}
    </svg>
  );
}

export function Faces(props: GameViewProps): ReactElement {
  const board = [
    [2, 4, 8],
    [0, 32, 16],
    [0, 64, 0],
  ];
  return <Game2048 {...props} board={board} renderTile={(tile) => <Dots {...tile} />} />;
}
