import { GameBoard, GameStage } from '@2048/react';
import type { ReactElement, ReactNode } from 'react';

/** A table's board, as large as the other rows allow. The children lie over it. */
export function TableStage({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="stage-room">
      <GameStage className="table-stage">
        <GameBoard />
        {children}
      </GameStage>
    </div>
  );
}
