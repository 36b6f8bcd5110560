import { useEffect, useId, useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { linkTo } from '../../data/links/routes.js';
import { resumeGame, type PastGame } from '../../data/past-games.js';
import { modeOf } from '../../data/records/tables.js';
import { changeSettings } from '../../data/settings.js';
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
  onToggleDeleted: () => void;
}

/** A deleted game keeps its row, so that a slip can be taken back and a double click hits no other. */
export function PastGameRow(props: PastGameRowProps): ReactElement {
  const { game, isDeleted, wasOpened, onOpen, onToggleDeleted } = props;
  const { record, peak, beforeHelp, outcome } = game;
  const t = useText('past');
  const names = useText('screens');
  const factsId = useId();
  const row = useRef<HTMLLIElement>(null);
  const [isReturn] = useState(wasOpened);
  useEffect(() => {
    if (isReturn) row.current?.scrollIntoView({ block: 'center' });
  }, [isReturn]);

  const time = new Date(record.last.date ?? record.last.at);
  const date = time.toLocaleString(useLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
  const facts = [
    useRulesName(record.rules),
    record.kind !== 'own' && names[record.kind === 'side' ? 'play' : record.kind],
    t.moves(peak.moves),
    record.assisted && t.helped,
  ];

  /** A displaced game of the visitor's own goes on as that, and any other as a side game. */
  function playOn(event: MouseEvent): void {
    const mode = modeOf(record.table);
    if (!mode || outcome !== 'displaced' || !resumeGame(game)) return;
    event.preventDefault();
    changeSettings(mode);
    location.assign(linkTo(''));
  }

  const links = [
    { screen: 'replay', name: names.replay },
    { screen: 'review', name: names.review },
    { screen: 'play', name: t.playOn },
  ] as const;

  return (
    <li
      ref={row}
      className="past-game"
      data-outcome={outcome}
      data-deleted={isDeleted || undefined}
    >
      <div className="past-facts" id={factsId}>
        <p className="past-tile">
          <span className="unseen">{t.tile}</span>
          <b>{peak.tile}</b>
        </p>
        <p className="past-score">
          <strong>{t.points(grouped(peak.score))}</strong>
          <span>{t.outcomes[outcome]}</span>
        </p>
        <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
        {record.last.at > 0 && (
          <time className="muted" dateTime={time.toISOString()}>
            {date}
          </time>
        )}
        {beforeHelp && !isDeleted && (
          <a className="past-unaided" href={linkTo('replay', beforeHelp.save)} onClick={onOpen}>
            {t.beforeHelp(grouped(beforeHelp.score))}
          </a>
        )}
      </div>
      <div className="past-actions">
        <p role="status">{isDeleted ? t.deleted : ''}</p>
        {!isDeleted &&
          links.map(({ screen, name }) => (
            <a
              key={screen}
              className="button"
              href={linkTo(screen, peak.save)}
              aria-describedby={factsId}
              onClick={(event) => {
                onOpen();
                if (screen === 'play') playOn(event);
              }}
            >
              {name}
            </a>
          ))}
        <IconButton
          icon={isDeleted ? 'undo' : 'bin'}
          label={isDeleted ? t.undelete : t.delete}
          aria-describedby={factsId}
          onClick={({ detail: clicks }) => clicks < 2 && onToggleDeleted()}
        />
      </div>
    </li>
  );
}
