import { sessionReducer, type Session } from '@2048/core';
import type { GameStorage } from '@2048/react';
import { useMemo, useState, type ReactElement } from 'react';
import { lookAt } from '../../data/as-played.js';
import { readGame } from '../../data/links/game-links.js';
import { openVisit } from '../../data/storage/visit.js';
import { BadLink } from '../../game/bad-link.js';
import { Caption } from '../../game/caption.js';
import { GameTable } from '../../game/game-table.js';
import { useRulesName } from '../../game/use-rules-name.js';
import { useSiteGame } from '../../game/use-site-game.js';
import { useText } from '../../ui/language.js';

/** A side game is saved for as long as its tab lasts. */
const storage: GameStorage = {
  getItem: (key) => sessionStorage.getItem(key),
  setItem: (key, text) => sessionStorage.setItem(key, text),
};

/** The linked position if it can be played, and otherwise the nearest that can. */
function playable(linked: Session): Session {
  const onward = sessionReducer(linked, { type: 'continue' });
  if (onward.game.status !== 'lost') return onward;
  return sessionReducer(lookAt(linked, linked.cursor - 1), { type: 'continue' });
}

function SideGame({ start }: { start: Session }): ReactElement {
  const [visit] = useState(openVisit);
  const source = { kind: 'side', visit: visit.key, start } as const;
  const game = useSiteGame(source, { defaultSession: start, storage, storageKey: visit.key });
  const t = useText('sideGame');
  const caption = <Caption name={useRulesName(game.state.rules)}>{t.apart}</Caption>;
  return (
    <GameTable source={source} game={game} title={useText('screens').play} caption={caption}>
      <p>{t.note}</p>
    </GameTable>
  );
}

/** Plays on from a replay or from a position that was set up. */
export default function SideGameScreen({ detail }: { detail: string }): ReactElement {
  const linked = useMemo(() => readGame(detail), [detail]);
  const start = useMemo(() => (linked.ok ? playable(linked.value) : undefined), [linked]);
  if (!linked.ok) return <BadLink problem={linked.error.code} />;
  if (start?.game.status !== 'playing') return <BadLink problem="no-move" />;
  return <SideGame start={start} />;
}
