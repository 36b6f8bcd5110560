import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { linkTo } from '../../data/links/routes.js';
import type { PastGame } from '../../data/past/past-game.js';
import { useRulesName } from '../../game/use-rules-name.js';
import { grouped } from '../../locales/index.js';
import { IconButton } from '../../ui/icon-button.js';
import { useLanguage, useText } from '../../ui/language.js';

interface PastGameRowProps {
  game: PastGame;
  isDeleted: boolean;
  /** Whether the visitor left the list by this row, and so comes back to it. */
  wasOpened: boolean;
  onOpen: () => void;
  onDeletedChange: (isDeleted: boolean) => void;
}

/** A deleted game keeps its row, so that a slip can be taken back and a double click hits no other. */
export function PastGameRow(props: PastGameRowProps): ReactElement {
  const { game, isDeleted, wasOpened, onOpen, onDeletedChange } = props;
  const t = useText('past');
  const names = useText('screens');
  const factsId = useId();
  const row = useRef<HTMLLIElement>(null);
  const [isReturn] = useState(wasOpened);
  useEffect(() => {
    if (isReturn) row.current?.scrollIntoView({ block: 'center' });
  }, [isReturn]);

  const time = new Date(game.endedAt);
  const facts = [
    useRulesName(game),
    game.kind !== 'own' && names[game.kind === 'side' ? 'play' : game.kind],
    t.moves(game.moves),
    game.assisted && t.helped,
  ];
  const links = [
    { screen: 'replay', name: names.replay },
    { screen: 'review', name: names.review },
    { screen: 'play', name: t.playOn },
  ] as const;

  return (
    <li
      ref={row}
      className="past-game"
      data-outcome={game.outcome}
      data-deleted={isDeleted || undefined}
    >
      <div className="past-facts" id={factsId}>
        <p className="past-tile">
          <span className="unseen">{t.tile}</span>
          <b>{game.tile}</b>
        </p>
        <p className="past-score">
          <strong>{t.points(grouped(game.score))}</strong>
          <span>{t.outcomes[game.outcome]}</span>
        </p>
        <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
        <time className="muted" dateTime={time.toISOString()}>
          {time.toLocaleString(useLanguage(), { dateStyle: 'medium', timeStyle: 'short' })}
        </time>
      </div>
      <div className="past-ways">
        <p role="status">{isDeleted ? t.deleted : ''}</p>
        {!isDeleted &&
          links.map(({ screen, name }) => (
            <a
              key={screen}
              className="button"
              href={linkTo(screen, game.save)}
              aria-describedby={factsId}
              onClick={onOpen}
            >
              {name}
            </a>
          ))}
        <IconButton
          icon={isDeleted ? 'undo' : 'bin'}
          label={isDeleted ? t.undelete : t.delete}
          aria-describedby={factsId}
          onClick={({ detail: clicks }) => clicks < 2 && onDeletedChange(!isDeleted)}
        />
      </div>
    </li>
  );
}
