import { deserialize, serialize, type Session } from '@2048/core';
import { useGame } from '@2048/react';
import { useMemo, useState, type ReactElement } from 'react';
import { screenNames } from '../app/screen-names.js';
import { BadLink } from '../links/bad-link.js';
import { readGame } from '../links/game-links.js';
import { translated, useText } from '../settings/language.js';
import { openVisit } from '../storage/visit.js';
import { GameTable } from './game-table.js';
import { useRulesName } from './use-rules-name.js';

const note = translated(
  'Your own game is untouched. This one lasts as long as this tab: share it to keep it.',
  '你自己的对局不受影响。这一局只保留在当前标签页中，想留下它请用分享。',
);

function SideGame({ linked }: { linked: Session }): ReactElement {
  const [visit] = useState(openVisit);
  const [session, setSession] = useState(() => {
    const resumed = deserialize(visit.note ?? '');
    return resumed.ok ? resumed.value : linked;
  });
  const game = useGame({
    session,
    onSessionChange(changed) {
      // Trying again means from where the link began, not from the first move of its game.
      const next = changed.length || changed.assisted ? changed : linked;
      setSession(next);
      visit.remember(serialize(next));
    },
  });
  const heading = (
    <hgroup>
      <h1>{useText(screenNames).play}</h1>
      <p>{useRulesName(game.state.rules)}</p>
    </hgroup>
  );
  return (
    <GameTable game={game} fixedStart heading={heading}>
      <p>{useText(note)}</p>
    </GameTable>
  );
}

/** Plays on from a replay or from a position that was set up. */
export default function SideGameScreen({ detail }: { detail: string }): ReactElement {
  const linked = useMemo(() => readGame(detail), [detail]);
  return linked.ok ? <SideGame linked={linked.value} /> : <BadLink problem={linked.error.code} />;
}
