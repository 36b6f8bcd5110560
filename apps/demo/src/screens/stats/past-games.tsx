import { useMemo, useState, type ReactElement } from 'react';
import { rulesOf, type Mode } from '../../data/modes.js';
import { deleteGame, pastGamesOf, undeleteGame, type PastGame } from '../../data/past-games.js';
import type { GameRecord } from '../../data/records/record.js';
import { useRulesName } from '../../game/use-rules-name.js';
import { grouped } from '../../locales/index.js';
import { Choice } from '../../ui/choice.js';
import { IconButton } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import { PastGameRow } from './past-game-row.js';
import './past-games.css';
import { orders, scopes, type View } from './use-view.js';

const pageSize = 10;

function byLatest({ record: one }: PastGame, { record: other }: PastGame): number {
  return other.last.at - one.last.at || one.id.localeCompare(other.id);
}

const comparisons = {
  latest: byLatest,
  highest: (one: PastGame, other: PastGame) =>
    other.peak.score - one.peak.score || byLatest(one, other),
};

function isInMode({ merge, rows, columns }: GameRecord['rules'], mode: Mode): boolean {
  return merge === mode.merge && rows === mode.size && columns === mode.size;
}

interface PastGamesProps {
  records: readonly GameRecord[];
  view: View;
  changeView: (change: Partial<View>) => void;
}

function GameList({ records, view, changeView }: PastGamesProps): ReactElement {
  const t = useText('past');
  const modeName = useRulesName(rulesOf(view.mode));
  const kept = useMemo(() => pastGamesOf(records), [records]);
  // The games that were deleted on this screen, as they were before.
  const [deleted, setDeleted] = useState<readonly PastGame[]>([]);

  function toggle(game: PastGame): void {
    const isDeleted = deleted.includes(game);
    (isDeleted ? undeleteGame : deleteGame)(game);
    setDeleted(isDeleted ? deleted.filter((other) => other !== game) : [...deleted, game]);
  }

  if (kept.length + deleted.length === 0) return <p>{t.none}</p>;
  const deletedIds = new Set(deleted.map(({ record }) => record.id));
  const games = [...kept.filter(({ record }) => !deletedIds.has(record.id)), ...deleted]
    .filter(({ record }) => view.scope === 'all' || isInMode(record.rules, view.mode))
    .sort(comparisons[view.order]);
  const lastPage = Math.max(0, Math.ceil(games.length / pageSize) - 1);
  const page = Math.min(view.page, lastPage);
  const shown = games.slice(page * pageSize, (page + 1) * pageSize);
  const range = {
    first: grouped(page * pageSize + 1),
    last: grouped(page * pageSize + shown.length),
    all: grouped(games.length),
  };
  const pageButton = (name: 'first' | 'back' | 'forward' | 'last', to: number): ReactElement => {
    const leadsNowhere = to === page || to < 0 || to > lastPage;
    return (
      <IconButton
        icon={name}
        label={t.pages[name]}
        aria-disabled={leadsNowhere}
        onClick={() => leadsNowhere || changeView({ page: to })}
      />
    );
  };

  return (
    <>
      <div className="row even">
        <Choice
          label={t.scope}
          options={scopes}
          value={view.scope}
          nameOf={(scope) => (scope === 'all' ? t.all : modeName)}
          onChange={(scope) => changeView({ scope, page: 0 })}
        />
        <Choice
          label={t.order}
          options={orders}
          value={view.order}
          nameOf={(order) => t[order]}
          onChange={(order) => changeView({ order, page: 0 })}
        />
      </div>
      {lastPage > 0 && (
        <div className="past-pages">
          {pageButton('first', 0)}
          {pageButton('back', page - 1)}
          <p role="status">{t.range(range)}</p>
          {pageButton('forward', page + 1)}
          {pageButton('last', lastPage)}
        </div>
      )}
      {games.length === 0 ? (
        <p>{t.noneInMode}</p>
      ) : (
        <ol className="past-games">
          {shown.map((game) => (
            <PastGameRow
              key={game.record.id}
              game={game}
              isDeleted={deleted.includes(game)}
              wasOpened={game.record.id === view.opened}
              onOpen={() => changeView({ opened: game.record.id })}
              onToggleDeleted={() => toggle(game)}
            />
          ))}
        </ol>
      )}
    </>
  );
}

export function PastGames(props: PastGamesProps): ReactElement {
  const t = useText('past');
  return (
    <section className="past card stack" aria-label={t.title}>
      <h2>{t.title}</h2>
      <GameList {...props} />
    </section>
  );
}
