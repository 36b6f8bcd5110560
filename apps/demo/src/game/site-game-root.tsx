import { GameRoot, type GameRootProps } from '@2048/react';
import type { ReactElement } from 'react';
import { locales } from '../locales/index.js';
import { useLanguage } from '../ui/language.js';

/** A game's root in the site's language. */
export function SiteGameRoot({ messages, ...props }: GameRootProps): ReactElement {
  const language = useLanguage();
  const all = messages ? { ...locales[language].game, ...messages } : locales[language].game;
  return <GameRoot {...props} locale={language} messages={all} />;
}
