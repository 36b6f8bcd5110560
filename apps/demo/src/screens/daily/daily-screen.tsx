import { useEffect, useState, type ReactElement } from 'react';
import { dailyResults, streakOf } from '../../data/daily.js';
import { formatDay, hasBegun, isCutDay, readDay, type Day } from '../../data/days.js';
import { addressOf, linkTo } from '../../data/links/routes.js';
import { dailyOptions } from '../../data/records/tables.js';
import { useRecords } from '../../data/records/use-records.js';
import { openVisit } from '../../data/storage/visit.js';
import { useToday } from '../../data/use-today.js';
import { BadLink } from '../../game/bad-link.js';
import { Caption } from '../../game/caption.js';
import { GameTable } from '../../game/game-table.js';
import { useSiteGame } from '../../game/use-site-game.js';
import { grouped } from '../../locales/index.js';
import { CopyButton } from '../../ui/copy-button.js';
import { useLanguage, useText } from '../../ui/language.js';
import './daily.css';
import { resultText } from './result-text.js';

function DailyGame({ day, today }: { day: Day; today: Day }): ReactElement {
  const t = useText('daily');
  const language = useLanguage();
  const source = { kind: 'daily', day } as const;
  const game = useSiteGame(source, dailyOptions(day));
  const reading = useRecords('daily:');
  const results = dailyResults(reading?.records ?? []);
  const result = results.get(day);
  const written = result && resultText(day, result, t, addressOf(linkTo('daily', day)));
  const streak = streakOf(results, today);
  const noStreak = results.size ? t.brokenStreak : t.noStreak;
  const caption = (
    <Caption name={formatDay(day, language)}>
      {streak ? <b className="streak">{t.streak(streak)}</b> : reading ? noStreak : '\u00a0'}
    </Caption>
  );
  const toToday = day !== today && (
    <a className="button primary" href={linkTo('daily', today)}>
      {t.today}
    </a>
  );

  return (
    <GameTable
      source={source}
      game={game}
      title={useText('screens').daily}
      caption={caption}
      controls={toToday}
      result={written}
    >
      {result ? (
        // After a win it grows with every merge, which is not read out.
        <p role="status" aria-live={game.state.status === 'playing' ? 'off' : 'polite'}>
          <strong>{t.result(grouped(result.score))}</strong>
          <span>{result.assisted ? t.helpedResult : t.attempt(result.attempt)}</span>
        </p>
      ) : (
        <p>{t.about}</p>
      )}
      {written && <CopyButton label={t.copy} content={written} />}
    </GameTable>
  );
}

export default function DailyScreen({ detail }: { detail: string }): ReactElement {
  const today = useToday();
  // The day is fixed on arrival, so that neither midnight nor a reload after it swaps the game.
  const [visit] = useState(openVisit);
  const [day] = useState(detail ? readDay(detail) : (readDay(visit.note ?? '') ?? today));
  useEffect(() => visit.remember(day ?? ''), [visit, day]);
  // Overnight the address gains its date, so that the menu's link leads to the new day.
  useEffect(() => {
    if (!day || detail || day === today) return;
    history.replaceState(null, '', linkTo('daily', day));
    // The entry is another visit now, or the link would be taken for a return to this one.
    openVisit();
  }, [day, detail, today]);

  if (!day) return <BadLink problem={isCutDay(detail) ? 'truncated' : 'bad-date'} />;
  if (!hasBegun(day, new Date())) return <BadLink problem="future-date" />;
  return <DailyGame day={day} today={today} />;
}
