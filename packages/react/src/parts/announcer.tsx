import { useRef, type ReactElement } from 'react';
import { editEventsOf } from '../animation/edit.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import {
  describeEdit,
  describeEnd,
  describeStart,
  describeTurn,
  voiceOf,
  type Voice,
} from '../messages/announcements.js';
import { useRoot } from './context.js';
import { useChange, type ShownChange } from './use-change.js';

/** Under fast play, only the last turn is told. */
const quietMs = 200;

function describeChange(change: ShownChange, cursor: number, voice: Voice): string[] {
  const { cause, before, state, turn } = change;
  if (turn) return describeTurn(state, turn, voice);
  if (cause === 'edit') return describeEdit(editEventsOf(before, state), voice);
  if (cause === 'start') return describeStart(state, voice);
  return [voice.say('position', { move: cursor, score: state.score })];
}

/** Tells a screen reader what happens. */
export function Announcer(): ReactElement {
  const { game, wording, tileLabel } = useRoot('Announcer');
  const change = useChange(game);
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

  useBeforePaint(() => {
    untold.current = '';
    if (change.cause !== 'open') {
      const voice = voiceOf(wording, tileLabel);
      const sentences = describeChange(change, game.session.cursor, voice);
      untold.current = [...sentences, ...describeEnd(change.state, voice)].join(' ');
      announce();
    }
    return () => clearTimeout(timer.current);
  }, [change]);

  useBeforePaint(() =>
    game.subscribe(({ action, changed }) => {
      if (changed || action.type !== 'move' || game.state.status !== 'playing') return;
      announce(wording.say('blocked', { direction: wording.say(action.direction) }));
    }),
  );

  return <div ref={region} className="g2048-hidden" role="status" aria-live="polite" />;
}
