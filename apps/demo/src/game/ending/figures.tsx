import type { Session } from '@2048/core';
import { useMemo, type ReactElement } from 'react';
import { largestTile } from '../../data/largest-tile.js';
import { grouped } from '../../locales/index.js';
import { useText } from '../../ui/language.js';
import { highlightsOf } from './highlights.js';

/** A finished game in four numbers, the score foremost. */
export function Figures({ session }: { session: Session }): ReactElement {
  const t = useText('ending');
  const { game, cursor } = session;
  const { longestChain, mostMerges } = useMemo(() => highlightsOf(session), [session]);
  const figures = [
    { name: t.score, value: grouped(game.score) },
    { name: t.tile, value: String(largestTile(game)) },
    { name: t.moves, value: grouped(cursor) },
    game.rules.merge === 'chain'
      ? { name: t.chain, value: `×${longestChain}` }
      : { name: t.merges, value: String(mostMerges) },
  ];
  return (
    <dl className="ending-figures">
      {figures.map(({ name, value }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
