import type { TextErrorCode } from '@2048/core';
import type { ReactElement } from 'react';
import { linkTo } from '../data/links/routes.js';
import { useText } from '../ui/language.js';
import { Message } from '../ui/message.js';

type LinkProblem = TextErrorCode | 'unknown' | 'bad-date' | 'future-date' | 'no-move';

/** Says what is wrong with a link, and offers a way on. */
export function BadLink({ problem }: { problem: LinkProblem }): ReactElement {
  const t = useText('badLink');
  const problems: Partial<Record<LinkProblem, string>> = t.problems;
  return (
    <Message title={t.title}>
      <p role="alert">{problems[problem] ?? t.damaged}</p>
      <p className="muted">{t.untouched}</p>
      <div className="row">
        <a className="button primary" href={linkTo('')}>
          {t.play}
        </a>
        <a className="button" href={linkTo('daily')}>
          {t.daily}
        </a>
      </div>
    </Message>
  );
}
