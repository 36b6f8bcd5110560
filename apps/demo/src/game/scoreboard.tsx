import { GameScore, useGameContext } from '@2048/react';
import type { CSSProperties, ReactElement } from 'react';
import { grouped } from '../locales/index.js';
import { useText } from '../ui/language.js';

/** The score, the best score and the moves, with a mark on a game that no longer counts. */
export function Scoreboard(): ReactElement {
  const t = useText('play');
  const { session, state, best } = useGameContext().game;
  // A short number takes the room of its label.
  const widths = [state.score, best, session.cursor].map((n) => Math.max(4, grouped(n).length));
  const style: CSSProperties & Record<string, unknown> = {
    '--characters': widths.reduce((sum, width) => sum + width),
  };
  return (
    <div className="scoreboard" style={style}>
      <GameScore>
        <dl className="moves">
          <dt>{t.moves}</dt>
          <dd>{grouped(session.cursor)}</dd>
        </dl>
      </GameScore>
      <p className="help-mark" role="status">
        {session.assisted ? t.helped : ''}
      </p>
    </div>
  );
}
