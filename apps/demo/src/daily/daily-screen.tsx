import { useGame } from '@2048/react';
import { useEffect, useState, type ReactElement } from 'react';
import { screenNames } from '../app/screen-names.js';
import { BadLink } from '../links/bad-link.js';
import { addressOf, linkTo } from '../links/routes.js';
import { GameTable } from '../play/game-table.js';
import { grouped, translated, useLanguage, useText } from '../settings/language.js';
import { keyPrefix } from '../storage/stored.js';
import { useStored } from '../storage/use-stored.js';
import { openVisit } from '../storage/visit.js';
import { CopyButton } from '../ui/copy-button.js';
import { dailyGame, recordDaily, storedDaily, streakOf } from './daily.js';
import { formatDay, hasBegun, readDay, type Day } from './days.js';
import { resultText } from './result-text.js';
import { useToday } from './use-today.js';

const text = translated(
  {
    about:
      'The same game for everyone, with no undo or hints. Merges chain: 2\u00a02\u00a04\u00a08 becomes 16.',
    result: (score: string) => `Your result: ${score}`,
    streak: (days: number) => `${days}-day streak`,
    copy: 'Copy result',
    today: 'Play today’s game',
  },
  {
    about: '人人同一局，不能撤销，没有提示。连锁合并：2\u00a02\u00a04\u00a08 一步变成 16。',
    result: (score: string) => `你的成绩：${score}`,
    streak: (days: number) => `已连续 ${days} 天`,
    copy: '复制成绩',
    today: '玩今日一局',
  },
);

function DailyGame({ day, today }: { day: Day; today: Day }): ReactElement {
  const t = useText(text);
  const language = useLanguage();
  const game = useGame({
    ...dailyGame(day),
    // With the day in the key, each day has its own best score too.
    storageKey: `${keyPrefix}:daily:${day}`,
    onMove: ({ session }) => recordDaily(day, session),
  });
  const { days } = useStored(storedDaily);
  const result = days[day]?.result;
  const streak = streakOf(days, today);
  const copy = result && (
    <CopyButton
      label={t.copy}
      content={resultText(day, result, language, addressOf(linkTo('daily', day)))}
    />
  );
  const heading = (
    <hgroup>
      <h1>{useText(screenNames).daily}</h1>
      <p>{formatDay(day, language)}</p>
    </hgroup>
  );
  const toToday = day !== today && (
    <a className="button primary" href={linkTo('daily', today)}>
      {t.today}
    </a>
  );

  return (
    <GameTable game={game} fixedStart unaided heading={heading} controls={toToday}>
      {result ? (
        <p role="status">
          <strong>{t.result(grouped(result.score))}</strong>
          <br />
          {streak > 0 && t.streak(streak)}
        </p>
      ) : (
        <p>{t.about}</p>
      )}
      {copy}
    </GameTable>
  );
}

export default function DailyScreen({ detail }: { detail: string }): ReactElement {
  const today = useToday();
  // The day is fixed on arrival, so that neither midnight nor a reload after it swaps the game.
  const [visit] = useState(openVisit);
  const [day] = useState(detail ? readDay(detail) : (readDay(visit.note ?? '') ?? today));
  useEffect(() => visit.remember(day ?? ''), [visit, day]);

  if (!day) return <BadLink problem="bad-date" />;
  if (!hasBegun(day, new Date())) return <BadLink problem="future-date" />;
  return <DailyGame day={day} today={today} />;
}
