import { GameRoot, type GameRootProps } from '@2048/react';
import type { ReactElement } from 'react';
import { useLanguage, useText } from '../ui/language.js';

/** A game's root in the site's language. */
export function SiteGameRoot({ messages, ...props }: GameRootProps): ReactElement {
  const language = useLanguage();
  const usual = useText('game');
  const all = messages ? { ...usual, ...messages } : usual;
  return <GameRoot {...props} locale={language} messages={all} />;
}
