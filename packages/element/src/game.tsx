import { serialize, toBoard } from '@2048/core';
import { Game2048, simplifiedChinese, useGame, type MoveEvent } from '@2048/react';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import type { Settings } from './attributes.js';
import type { Game2048Element, Game2048EventDetail, Game2048EventMap } from './types.js';

function fire(host: HTMLElement, type: keyof Game2048EventMap, move: MoveEvent): void {
  const detail: Game2048EventDetail = {
    direction: move.direction,
    points: move.events.points,
    score: move.state.score,
    board: toBoard(move.state),
    // A long game takes time to write, and most moves have no listener that reads it.
    get save() {
      return serialize(move.session);
    },
  };
  host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** The nearest `lang`, also beyond the shadow root that may hold the element. */
function languageOf(element: Element): string {
  const nearest = element.closest('[lang]');
  if (nearest) return nearest.getAttribute('lang') ?? '';
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageOf(root.host) : '';
}

interface GameProps {
  readonly host: Game2048Element;
  readonly settings: Settings;
  readonly onStorageChange: (isFailing: boolean) => void;
}

/** The React package's game, inside `host`. */
export function Game({ host, settings, onStorageChange }: GameProps): ReactNode {
  const game = useGame({
    ...settings.options,
    onMove: (move) => fire(host, 'move', move),
    onWin: (move) => fire(host, 'win', move),
    onLose: (move) => fire(host, 'lose', move),
  });

  useLayoutEffect(() => onStorageChange(!!game.storageError), [onStorageChange, game.storageError]);

  const language = languageOf(host);
  const isChinese = /^zh(?![a-z])/i.test(language);
  const messages = useMemo(
    () => ({ ...(isChinese && simplifiedChinese), ...host.messages }),
    [isChinese, host.messages],
  );
  const isEnglish = !isChinese && !host.messages;

  // Off the page, the game waits without its view, which may be listening to the page's keys.
  if (!host.isConnected) return null;
  return (
    <Game2048
      {...settings.view}
      game={game}
      messages={messages}
      locale={language || undefined}
      lang={isEnglish ? 'en' : undefined}
    />
  );
}
