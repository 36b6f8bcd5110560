import type { GameState } from '@2048/core';
import { useState, type DOMAttributes, type ReactElement } from 'react';
import { interrupt } from '../hooks/inside.js';
import type { Game } from '../hooks/types.js';
import { takeKey } from '../input/take-key.js';
import { Prompt } from './prompt.js';

interface Question {
  /** It is about one position, so playing on withdraws it. */
  readonly state: GameState;
  /** So does a change of `disabled` or `readOnly`. */
  readonly takesInput: boolean;
}

interface Restart {
  readonly restart: () => void;
  /** Starts a new game, asking first if one is under way. */
  readonly requestRestart: () => void;
  /** The question, while it is being asked. */
  readonly prompt: ReactElement | null;
  /** For the root's element. */
  readonly handlers: DOMAttributes<HTMLDivElement>;
}

/** The New game button's work, and the question before it. */
export function useRestart(game: Game, takesInput: boolean): Restart {
  const { state, session } = game;
  const [question, setQuestion] = useState<Question | 'requested' | null>(null);
  // Autoplay's last move may render together with the request, so only the render knows the position.
  if (question === 'requested') setQuestion({ state, takesInput });
  else if (question && (question.state !== state || question.takesInput !== takesInput)) {
    setQuestion(null);
  }

  function restart(): void {
    setQuestion(null);
    if (game.fixedStart) game.retry();
    else game.restart();
  }

  return {
    restart,
    requestRestart() {
      const isUnderWay = session.length > 0 && state.status !== 'lost';
      if (!isUnderWay) return restart();
      interrupt(game);
      setQuestion('requested');
    },
    prompt: question && <Prompt onConfirm={restart} onCancel={() => setQuestion(null)} />,
    handlers: {
      onKeyDown(event) {
        if (!question || event.key !== 'Escape') return;
        // Or a dialog of the host's around the game would close as well.
        takeKey(event);
        setQuestion(null);
      },
    },
  };
}
