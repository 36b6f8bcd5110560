import { useGame } from '@2048/react';
import type { ReactNode } from 'react';
import { reviewHelps } from '../../data/counting.js';
import type { Day } from '../../data/days.js';
import { noteHelp, useWasHelped } from '../../data/helped.js';
import { linkTo } from '../../data/links/routes.js';
import { dailyOptions } from '../../data/records/tables.js';
import { useText } from '../../ui/language.js';
import { Message } from '../../ui/message.js';

/** Holds back the review of a day's game while a try is under way, until its cost is accepted. */
export function DailyWarning({ day, children }: { day: Day; children: ReactNode }): ReactNode {
  const t = useText('review').underWay;
  const { ready, session } = useGame(dailyOptions(day));
  const { seed } = session.game;
  const wasHelped = useWasHelped(seed);
  if (!ready) return null;
  if (!reviewHelps(session) || wasHelped) return children;
  return (
    <Message title={t.title}>
      <p>{t.cost}</p>
      <div className="row">
        <a className="button primary" href={linkTo('daily', day)}>
          {t.finish}
        </a>
        <button type="button" className="button" onClick={() => noteHelp(seed)}>
          {t.accept}
        </button>
      </div>
    </Message>
  );
}
