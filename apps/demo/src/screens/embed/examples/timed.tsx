import { GameBoard, GameButton, GameOverlay, GameRoot, GameScore, GameStage } from '@2048/react';
import { useGame, type GameViewProps } from '@2048/react';
import '@2048/react/styles.css';
import { useEffect, useState, type ReactElement } from 'react';

const english = { seconds: 'Seconds', timeUp: 'Time is up!', again: 'Play again' };
const allowed = 30;

type Props = GameViewProps & { words?: typeof english };

export function Timed({ words = english, ...view }: Props): ReactElement {
  const [deadline, setDeadline] = useState<number>();
  const [seconds, setSeconds] = useState(allowed);
  const game = useGame({
    rules: { target: null },
    // The clock starts with the first move.
    onMove: () => setDeadline((set) => set ?? Date.now() + allowed * 1000),
    onDiscard() {
      setDeadline(undefined);
      setSeconds(allowed);
    },
  });

  const isUp = seconds === 0;
  const isRunning = !isUp && game.state.status === 'playing';
  useEffect(() => {
    if (!deadline || !isRunning) return undefined;
    const tick = (): void => setSeconds(Math.max(0, Math.ceil((deadline - Date.now()) / 1000)));
    const timer = setInterval(tick, 100);
    return () => clearInterval(timer);
  }, [deadline, isRunning]);

  const timeUp = (): ReactElement => (
    <>
      <strong>{words.timeUp}</strong>
      <GameButton action="restart">{words.again}</GameButton>
    </>
  );
  return (
    <GameRoot {...view} game={game} undo={false} disabled={isUp}>
      <GameScore />
      <GameStage>
        <GameBoard />
        {isUp ? <GameOverlay open aria-label={words.timeUp} render={timeUp} /> : <GameOverlay />}
      </GameStage>
      <p role="timer">{`${words.seconds}: ${seconds}`}</p>
    </GameRoot>
  );
}
