import { GameRoot, type GameRootProps } from '@2048/react';
import type { ReactElement } from 'react';
import { gameMessages, useLanguage } from '../settings/language.js';

/** A game's root in the site's language. */
export function SiteGameRoot({ messages, ...props }: GameRootProps): ReactElement {
  const language = useLanguage();
  const all = messages ? { ...gameMessages[language], ...messages } : gameMessages[language];
  return <GameRoot {...props} locale={language} messages={all} />;
}
