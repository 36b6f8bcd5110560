import { deserialize, serialize, type Session } from '@2048/core';
import { useMemo, useState, type ReactElement } from 'react';
import { BadLink } from '../../game/bad-link.js';
import { readGame } from '../../data/links/game-links.js';
import { useText } from '../../ui/language.js';
import { openVisit } from '../../data/storage/visit.js';
import { GameTable } from '../../game/game-table.js';
import { useSiteGame } from '../../game/use-site-game.js';
import { useRulesName } from '../../game/use-rules-name.js';

function SideGame({ linked }: { linked: Session }): ReactElement {
  const [visit] = useState(openVisit);
  const [session, setSession] = useState(() => {
    const resumed = deserialize(visit.note ?? '');
    return resumed.ok ? resumed.value : linked;
  });
  const game = useSiteGame(
    { kind: 'side' },
    {
      session,
      onSessionChange(changed) {
        // Trying again means from where the link began, not from the first move of its game.
        const next = changed.length || changed.assisted ? changed : linked;
        setSession(next);
        visit.remember(serialize(next));
      },
    },
  );
  const heading = (
    <hgroup>
      <h1>{useText('screens').play}</h1>
      <p>{useRulesName(game.state.rules)}</p>
    </hgroup>
  );
  return (
    <GameTable game={game} fixedStart heading={heading}>
      <p>{useText('sideGame').note}</p>
    </GameTable>
  );
}

/** Plays on from a replay or from a position that was set up. */
export default function SideGameScreen({ detail }: { detail: string }): ReactElement {
  const linked = useMemo(() => readGame(detail), [detail]);
  return linked.ok ? <SideGame linked={linked.value} /> : <BadLink problem={linked.error.code} />;
}
