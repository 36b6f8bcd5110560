import { useRef, type ReactElement } from 'react';
import { editEventsOf } from '../animation/edit-events.js';
import type { ShownChange } from '../animation/player.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { isElement } from '../input/surroundings.js';
import {
  describeEdit,
  describeStart,
  describeStatus,
  describeTurn,
  voiceOf,
  type Voice,
} from '../messages/announcements.js';
import { useRoot } from './context.js';
import { useChange } from './use-change.js';
import { useOnChange } from './use-on-change.js';

/** Under fast play, only the last turn is told. */
const quietMs = 200;

/** What the next announcement will tell. */
interface Pending {
  change?: string;
  blocked?: string;
  /** One that the host opened in mid-game. It is read last, when its content has arrived. */
  overlay?: HTMLElement | undefined;
}

function describeChange(change: ShownChange, cursor: number, voice: Voice): string[] {
  const { cause, before, state, turn } = change;
  if (turn) return describeTurn(state, turn, voice);
  if (cause === 'edit') return describeEdit(editEventsOf(before, state), voice);
  if (cause === 'start') return describeStart(state, voice);
  return [voice.say('position', { move: cursor, score: state.score })];
}

/** An element's words, without those of its buttons and of what is hidden. */
function wordsOf(element: Element): string {
  if (element.matches('button, style, [hidden], [aria-hidden="true"]')) return '';
  const words = Array.from(element.childNodes, (node) => {
    if (node.nodeType === node.TEXT_NODE) return node.textContent;
    return isElement(node) ? ` ${wordsOf(node)} ` : '';
  });
  return words.join('').replace(/\s+/g, ' ').trim();
}

/** Tells a screen reader what happens. A silent one keeps its region, which must precede its text. */
export function Announcer({ silent }: { silent: boolean }): ReactElement {
  const { game, wording, tileLabel, overlayRef } = useRoot('Announcer');
  const change = useChange(game);
  const region = useRef<HTMLDivElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const pending = useRef<Pending>({});

  function announce(news: Pending): void {
    if (silent) return;
    Object.assign(pending.current, news);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      const { change, blocked, overlay } = pending.current;
      pending.current = {};
      const ending = overlay?.isConnected && (wordsOf(overlay) || overlay.ariaLabel);
      // Replacing the text node makes a screen reader repeat words that have not changed.
      region.current?.replaceChildren([change, blocked, ending].filter(Boolean).join(' '));
    }, quietMs);
  }

  useOnChange(change, () => {
    pending.current = { overlay: pending.current.overlay };
    if (change.cause !== 'open') {
      const voice = voiceOf(wording, tileLabel);
      const sentences = describeChange(change, game.session.cursor, voice);
      announce({ change: [...sentences, ...describeStatus(change.state, voice)].join(' ') });
    }
    return () => clearTimeout(timer.current);
  });

  // An overlay that is there from the start is no news.
  const lastOverlay = useRef<HTMLElement | null>(undefined);
  useBeforePaint(() => {
    const overlay = overlayRef.current;
    const hasOpened = overlay && lastOverlay.current === null;
    lastOverlay.current = overlay;
    if (hasOpened && game.state.status === 'playing') announce({ overlay });
  });

  useBeforePaint(() =>
    game.subscribe(({ action, changed }) => {
      if (changed || action.type !== 'move' || game.state.status !== 'playing') return;
      announce({ blocked: wording.say('blocked', { direction: wording.say(action.direction) }) });
    }),
  );

  return <div ref={region} className="g2048-hidden" role="status" aria-live="polite" />;
}
