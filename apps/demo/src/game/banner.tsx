import { useGameContext } from '@2048/react';
import type { ReactElement } from 'react';
import { storedSettings } from '../data/settings.js';
import { useStored } from '../data/storage/use-stored.js';
import { useText } from '../ui/language.js';
import './banner.css';
import { useMoveLetters } from './use-move-letters.js';

export function HowToMove(): ReactElement {
  const t = useText('play');
  const { letterKeys } = useStored(storedSettings);
  const letters = useMoveLetters();
  return (
    <>
      <span className="by-touch">{t.byTouch}</span>
      <span className="by-keys">{letterKeys && letters ? t.byKeys(letters) : t.byArrows}</span>
    </>
  );
}

/** The goal and how to move, since any game may be a visitor's first. Without a title, the goal is one. */
export function Banner({ title }: { title: string | undefined }): ReactElement {
  const t = useText('play');
  const { target } = useGameContext().game.state.rules;
  return (
    <hgroup className="banner">
      {title ? (
        <h1>{title}</h1>
      ) : (
        <h1>
          <span>{t.goal}</span>
          <em>{target}</em>
        </h1>
      )}
      <p>
        {title && target && <span>{t.reach(target)}</span>}
        <HowToMove />
      </p>
    </hgroup>
  );
}
