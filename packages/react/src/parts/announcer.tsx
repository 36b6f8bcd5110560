import { useEffect, useRef, type ReactElement } from 'react';
import { describeChange } from '../messages/announcements.js';
import { useRoot } from './context.js';
import { useChange } from './use-change.js';

/** Under fast play, only the last turn is told. */
const quietMs = 200;

/** Tells a screen reader what happens. */
export function Announcer(): ReactElement {
  const { game, wording } = useRoot('Announcer');
  const { subscribe, state } = game;
  const region = useRef<HTMLDivElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  function announce(text: () => string): void {
    clearTimeout(timer.current);
    // Replacing the text node makes a screen reader repeat words that have not changed.
    timer.current = setTimeout(() => region.current?.replaceChildren(text()), quietMs);
  }

  useChange(game, (turn, first) => {
    if (!first) announce(() => describeChange(game.session, turn, wording));
    return () => clearTimeout(timer.current);
  });

  const playing = state.status === 'playing';
  useEffect(() => {
    // A key that comes too late must not drown out the win or the loss.
    if (!playing) return undefined;
    return subscribe(({ action, changed }) => {
      if (changed || action.type !== 'move') return;
      announce(() => wording.say('blocked', { direction: wording.say(action.direction) }));
    });
  }, [subscribe, wording, playing]);

  return <div ref={region} className="g2048-hidden" role="status" aria-live="polite" />;
}
