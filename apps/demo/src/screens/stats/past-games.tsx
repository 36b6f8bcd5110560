import { useState, type ReactElement } from 'react';
import { rulesOf, type Mode } from '../../data/modes.js';
import { deletePastGame, undeletePastGame } from '../../data/past/database.js';
import type { PastGame } from '../../data/past/past-game.js';
import { useRulesName } from '../../game/use-rules-name.js';
import { grouped } from '../../locales/index.js';
import { Choice } from '../../ui/choice.js';
import { IconButton } from '../../ui/icon-button.js';
import { useText } from '../../ui/language.js';
import { PastGameRow } from './past-game-row.js';
import './past-games.css';
import { orders, scopes, useListView } from './use-list-view.js';
import { usePastGames } from './use-past-games.js';

/** A game that was deleted or brought back here, ahead of the database's answer. */
interface Touched {
  readonly game: PastGame;
  readonly isDeleted: boolean;
}

const pageSize = 10;

function byLatest(one: PastGame, other: PastGame): number {
  return other.endedAt - one.endedAt || one.id.localeCompare(other.id);
}

const comparisons = {
  latest: byLatest,
  highest: (one: PastGame, other: PastGame) => other.score - one.score || byLatest(one, other),
};

function isInMode({ merge, rows, columns }: PastGame, mode: Mode): boolean {
  return merge === mode.merge && rows === mode.size && columns === mode.size;
}

function GameList({ kept, mode }: { kept: readonly PastGame[]; mode: Mode }): ReactElement {
  const t = useText('past');
  const modeName = useRulesName(rulesOf(mode));
  const [view, changeView] = useListView();
  const [hasFailed, setFailed] = useState(false);
  const [touched, setTouched] = useState(new Map<string, Touched>());

  function setDeleted(game: PastGame, isDeleted: boolean): void {
    const mark = (deleted: boolean): void =>
      setTouched((before) => new Map(before).set(game.id, { game, isDeleted: deleted }));
    mark(isDeleted);
    setFailed(false);
    (isDeleted ? deletePastGame : undeletePastGame)(game).catch(() => {
      mark(!isDeleted);
      setFailed(true);
    });
  }

  const keptIds = new Set(kept.map(({ id }) => id));
  const gone = [...touched.values()].map(({ game }) => game).filter(({ id }) => !keptIds.has(id));
  if (kept.length + gone.length === 0) return <p>{t.none}</p>;
  const games = [...kept, ...gone]
    .filter((game) => view.scope === 'all' || isInMode(game, mode))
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
      {hasFailed && (
        <p className="stats-problem" role="alert">
          {t.unchanged}
        </p>
      )}
      {games.length === 0 ? (
        <p>{t.noneInMode}</p>
      ) : (
        <ol className="past-games">
          {shown.map((game) => (
            <PastGameRow
              key={game.id}
              game={game}
              isDeleted={touched.get(game.id)?.isDeleted ?? false}
              wasOpened={game.id === view.opened}
              onOpen={() => changeView({ opened: game.id })}
              onDeletedChange={(isDeleted) => setDeleted(game, isDeleted)}
            />
          ))}
        </ol>
      )}
    </>
  );
}

/** `mode` is the one that the screen's statistics show. */
export function PastGames({ mode }: { mode: Mode }): ReactElement {
  const t = useText('past');
  const kept = usePastGames();
  return (
    <section className="past card stack" aria-label={t.title} aria-busy={kept === 'loading'}>
      <h2>{t.title}</h2>
      {kept === 'unavailable' && (
        <p className="stats-problem" role="alert">
          {t.unavailable}
        </p>
      )}
      {typeof kept !== 'string' && <GameList kept={kept} mode={mode} />}
    </section>
  );
}
