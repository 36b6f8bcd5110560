import { serialize, toBoard, type Session } from '@2048/core';
import { Game2048, useGame, type Game as RunningGame, type MoveEvent } from '@2048/react';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import type { Settings } from './attributes.js';
import { languageOf, wordingOf } from './language.js';
import type { Game2048Element, Game2048EventMap } from './types.js';

type Host = HTMLElement & Pick<Game2048Element, 'messages'>;

function fire<Type extends keyof Game2048EventMap>(
  host: Host,
  type: Type,
  session: Session,
  fields: Omit<Game2048EventMap[Type]['detail'], 'score' | 'board' | 'save'>,
): void {
  const detail = {
    ...fields,
    score: session.game.score,
    board: toBoard(session.game),
    // A long game takes time to write, and most moves have no listener that reads it.
    get save() {
      return serialize(session);
    },
  };
  host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

interface GameProps {
  readonly host: Host;
  readonly settings: Settings;
  /** The view listens to one window, so it needs another key in the next. */
  readonly viewKey: number;
  readonly onRender: (game: RunningGame) => void;
}

/** The React package's game, inside `host`. */
export function Game({ host, settings, viewKey, onRender }: GameProps): ReactNode {
  const { rules, board, seed, storageKey, keyboard, swipe, fit } = settings;
  const fireMove = (type: 'move' | 'win' | 'lose') => (move: MoveEvent) =>
    fire(host, type, move.session, { direction: move.direction, points: move.events.points });
  const game = useGame({
    rules,
    board,
    seed,
    storageKey,
    watchStorage: host.isConnected,
    onMove: fireMove('move'),
    onWin: fireMove('win'),
    onLose: fireMove('lose'),
    onDiscard: ({ session, reason }) => fire(host, 'discard', session, { reason }),
  });
  useLayoutEffect(() => onRender(game));

  const language = languageOf(host);
  const wording = wordingOf(language);
  const messages = useMemo(() => ({ ...wording, ...host.messages }), [wording, host.messages]);

  // Off the page, the game waits without its view, which may be listening to the page's keys.
  if (!host.isConnected) return null;
  return (
    <Game2048
      key={viewKey}
      game={game}
      theme={settings.theme}
      keyboard={keyboard !== 'none' && keyboard}
      swipe={swipe === 'root' ? swipe : swipe === 'board'}
      animation={{ durationMs: settings.animation }}
      fit={fit === 'none' ? undefined : fit}
      disabled={settings.disabled}
      undo={!settings.noUndo}
      messages={messages}
      locale={language || undefined}
      lang={wording || host.messages ? undefined : 'en'}
    />
  );
}
