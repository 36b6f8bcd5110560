import { GameRoot, type GameRootProps } from '@2048/react';
import type { ReactElement } from 'react';
import { storedSettings } from '../data/settings.js';
import { useStored } from '../data/storage/use-stored.js';
import { useLanguage, useText } from '../ui/language.js';

const paces = { off: false, slow: { durationMs: 300 }, normal: true, fast: { durationMs: 75 } };

/** A game's root in the site's language. `animation={true}` is at the speed that the visitor chose. */
export function SiteGameRoot(props: GameRootProps): ReactElement {
  const { messages, animation = true } = props;
  const usual = useText('game');
  const chosen = paces[useStored(storedSettings).animation];
  return (
    <GameRoot
      {...props}
      locale={useLanguage()}
      messages={messages ? { ...usual, ...messages } : usual}
      animation={chosen && (animation === true ? chosen : animation)}
    />
  );
}
