import type { Session } from '@2048/core';
import { useState, type DOMAttributes, type ReactElement } from 'react';
import { interrupt } from '../hooks/inside.js';
import type { Game } from '../hooks/types.js';
import { Prompt } from './prompt.js';

interface Question {
  /** It is about one session, so playing on withdraws it. */
  readonly session: Session;
  /** So does a change of `disabled` or `readOnly`. */
  readonly takesInput: boolean;
}

interface Restart {
  /** Starts a new game, asking first if one is under way. */
  readonly requestRestart: () => void;
  /** The question, while it is being asked. */
  readonly prompt: ReactElement | null;
  /** For the root's element. */
  readonly handlers: DOMAttributes<HTMLDivElement>;
}

/** The New game button's work, and the question before it. */
export function useRestart(game: Game, takesInput: boolean): Restart {
  const { session } = game;
  const [question, setQuestion] = useState<Question | 'requested' | null>(null);
  // Autoplay's last move may render together with the request, so only the render knows the session.
  if (question === 'requested') setQuestion({ session, takesInput });
  else if (question && (question.session !== session || question.takesInput !== takesInput)) {
    setQuestion(null);
  }

  function restart(): void {
    setQuestion(null);
    if (game.fixedStart) game.retry();
    else game.restart();
  }

  return {
    requestRestart() {
      const isUnderWay = session.length > 0 && game.state.status !== 'lost';
      if (!isUnderWay) return restart();
      interrupt(game);
      setQuestion('requested');
    },
    prompt: question && <Prompt onConfirm={restart} onCancel={() => setQuestion(null)} />,
    handlers: {
      onKeyDown(event) {
        if (!question || event.key !== 'Escape') return;
        // Or a dialog of the host's around the game would close as well.
        event.preventDefault();
        event.stopPropagation();
        setQuestion(null);
      },
    },
  };
}
