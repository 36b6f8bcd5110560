import { toBoard } from '@2048/core';
import { useGame } from '@2048/react';
import { useMemo, type ReactElement } from 'react';
import { screenNames } from '../app/screen-names.js';
import { BadLink } from '../links/bad-link.js';
import { readChallenge, type Challenge } from '../links/game-links.js';
import { GameTable } from '../play/game-table.js';
import { useRulesName } from '../play/use-rules-name.js';
import { grouped, translated, useText } from '../settings/language.js';
import { keyPrefix } from '../storage/stored.js';

const text = translated(
  {
    open: 'You have the same start as your friend.',
    behind: (score: string) => `The score to beat is ${score}.`,
    ahead: (score: string) => `You have beaten ${score}!`,
    untouched: 'Your own game is untouched.',
  },
  {
    open: '你和朋友的开局完全相同。',
    behind: (score: string) => `要超越的得分是 ${score}。`,
    ahead: (score: string) => `你已超越 ${score} 分！`,
    untouched: '你自己的对局不受影响。',
  },
);

function ChallengeGame({ start, score }: Challenge): ReactElement {
  const t = useText(text);
  const { rules, seed } = start.game;
  const game = useGame({
    rules,
    seed,
    board: start.origin === 'position' ? toBoard(start.game) : undefined,
    // With the seed in the key, each challenge has its own best score too.
    storageKey: `${keyPrefix}:challenge:${seed}`,
  });
  const heading = (
    <hgroup>
      <h1>{useText(screenNames).challenge}</h1>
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
