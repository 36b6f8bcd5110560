'use client';

import { forwardRef, type ReactElement } from 'react';
import { withoutOptions } from '../hooks/options.js';
import type { Game, OwnedGameOptions, UseGameOptions } from '../hooks/types.js';
import { useGame } from '../hooks/use-game.js';
import { GameBoard } from './board.js';
import { GameControls } from './controls.js';
import { GameGoal } from './goal.js';
import { GameOverlay } from './overlay.js';
import { GameRoot } from './root.js';
import { GameScore } from './score.js';
import { GameStage } from './stage.js';
import type { GameViewProps } from './view-props.js';

/** The props of {@link Game2048}: how it looks, and either `useGame`'s options or its result. */
export type Game2048Props = GameViewProps &
  (
    | (UseGameOptions & { game?: undefined })
    | ({ game: Game } & { [Option in keyof OwnedGameOptions]?: undefined })
  );

// Without `fit` these are children of the root itself, where a host's stylesheet may place them.
function BoardAndOverlay(): ReactElement {
  return (
    <>
      <GameBoard />
      <GameOverlay />
    </>
  );
}

/** A whole game. Its children, such as `<GameArrows/>`, go below the buttons. */
export const Game2048 = /* @__PURE__ */ forwardRef<HTMLDivElement, Game2048Props>(
  function Game2048(props, ref) {
    const { game, children, ...view } = withoutOptions(props);
    // A hook cannot be skipped, so with a `game` this one idles.
    const ownGame = useGame(game ? { seed: 0 } : props);
    const { targetScore, moveLimit } = (game ?? ownGame).state.rules;
    return (
      <GameRoot {...view} game={game ?? ownGame} ref={ref}>
        <GameScore />
        {(targetScore ?? moveLimit) !== undefined && <GameGoal />}
        {view.fit ? (
          <GameStage>
            <BoardAndOverlay />
          </GameStage>
        ) : (
          <BoardAndOverlay />
        )}
        <GameControls />
        {children}
      </GameRoot>
    );
  },
);
