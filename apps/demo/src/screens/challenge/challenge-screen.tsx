import { toBoard } from '@2048/core';
import { useMemo, type ReactElement } from 'react';
import { BadLink } from '../../game/bad-link.js';
import { readChallenge, type Challenge } from '../../data/links/game-links.js';
import { GameTable } from '../../game/game-table.js';
import { useSiteGame } from '../../game/use-site-game.js';
import { useRulesName } from '../../game/use-rules-name.js';
import { grouped } from '../../locales/index.js';
import { useText } from '../../ui/language.js';
import { keyPrefix } from '../../data/storage/stored.js';

function ChallengeGame({ start, score }: Challenge): ReactElement {
  const t = useText('challenge');
  const { rules, seed } = start.game;
  const game = useSiteGame(
    { kind: 'challenge', scoreToBeat: score },
    {
      rules,
      seed,
      board: start.origin === 'position' ? toBoard(start.game) : undefined,
      // With the seed in the key, each challenge has its own best score too.
      storageKey: `${keyPrefix}:challenge:${seed}`,
    },
  );
  const heading = (
    <hgroup>
      <h1>{useText('screens').challenge}</h1>
      <p>{useRulesName(rules)}</p>
    </hgroup>
  );
  return (
    <GameTable game={game} fixedStart heading={heading}>
      <p>
        <strong role="status">
          {score ? t[game.best > score ? 'ahead' : 'behind'](grouped(score)) : t.open}
        </strong>
        <br />
        {t.untouched}
      </p>
    </GameTable>
  );
}

export default function ChallengeScreen({ detail }: { detail: string }): ReactElement {
  const linked = useMemo(() => readChallenge(detail), [detail]);
  return linked.ok ? <ChallengeGame {...linked.value} /> : <BadLink problem={linked.error.code} />;
}
