import { useRef, type ReactElement } from 'react';
import { describeChange } from '../messages/announcements.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { useRoot } from './context.js';
import { useChange } from './use-change.js';

/** Under fast play, only the last turn is told. */
const quietMs = 200;

/** Tells a screen reader what happens. */
export function Announcer(): ReactElement {
  const { game, wording } = useRoot('Announcer');
  const region = useRef<HTMLDivElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  /** The latest change, until it has been told. */
  const untold = useRef('');

  function announce(after = ''): void {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      // Replacing the text node makes a screen reader repeat words that have not changed.
      region.current?.replaceChildren(`${untold.current} ${after}`.trim());
      untold.current = '';
    }, quietMs);
  }

  useChange(game, (turn, first) => {
    if (!first) {
      untold.current = describeChange(game.session, turn, wording);
      announce();
    }
    return () => clearTimeout(timer.current);
  });

  useBeforePaint(() =>
    game.subscribe(({ action, changed }) => {
      if (changed || action.type !== 'move' || game.state.status !== 'playing') return;
      announce(wording.say('blocked', { direction: wording.say(action.direction) }));
    }),
  );

  return <div ref={region} className="g2048-hidden" role="status" aria-live="polite" />;
}
