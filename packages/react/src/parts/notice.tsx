import type { ReactElement } from 'react';
import { useRoot } from './context.js';
import { partProps } from './props.js';

/** Tells of a problem with storage. It rides up its rail where the screen would cut it off. */
export function Notice(): ReactElement | null {
  const { game, wording } = useRoot('Notice');
  if (!game.storageError) return null;
  return (
    <div className="g2048-rail">
      <div {...partProps('notice')} role="alert">
        {wording.say(`storage-${game.storageError}`)}
      </div>
    </div>
  );
}
