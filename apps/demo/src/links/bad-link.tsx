import type { TextErrorCode } from '@2048/core';
import type { ReactElement } from 'react';
import { translated, useText } from '../settings/language.js';
import { Message } from '../ui/message.js';
import { linkTo } from './routes.js';

type LinkProblem = TextErrorCode | 'unknown' | 'bad-date' | 'future-date';

interface Text {
  title: string;
  damaged: string;
  problems: Partial<Record<LinkProblem, string>>;
  untouched: string;
  play: string;
  daily: string;
}

const text = translated<Text>(
  {
    title: 'This link does not open',
    damaged: 'It is damaged: some of its characters were changed. Ask for it to be sent again.',
    problems: {
      truncated: 'It is cut short: its end is missing. Copy the whole link and try again.',
      'newer-version':
        'It was made by a newer version of this site. Close all of the site’s tabs to update, then open it again.',
      'not-a-save': 'It does not hold a game.',
      'too-long': 'It is too long to be a game.',
      unknown: 'This site has no such page. The link may be mistyped, or from a newer version.',
      'bad-date': 'Its date is not a real one. A date looks like 2026-12-31.',
      'future-date': 'That day has not begun anywhere yet.',
    },
    untouched: 'Your own game is as you left it.',
    play: 'Go to my game',
    daily: 'Play today’s game',
  },
  {
    title: '无法打开此链接',
    damaged: '链接已损坏：部分字符被改动了。请让对方重新发送。',
    problems: {
      truncated: '链接不完整：末尾缺了一段。请复制完整的链接后再试。',
      'newer-version': '链接来自本站的新版本。请关闭本站的所有标签页以完成更新，然后重新打开。',
      'not-a-save': '链接里没有对局。',
      'too-long': '链接过长，不是有效的对局。',
      unknown: '本站没有这个页面。链接可能有误，或来自更新的版本。',
      'bad-date': '链接中的日期无效。日期的格式应为 2026-12-31。',
      'future-date': '这一天还没有到来。',
    },
    untouched: '你自己的对局不受影响。',
    play: '回到我的对局',
    daily: '玩今日一局',
  },
);

/** Says what is wrong with a link, and offers a way on. */
export function BadLink({ problem }: { problem: LinkProblem }): ReactElement {
  const t = useText(text);
  return (
    <Message title={t.title}>
      <p role="alert">{t.problems[problem] ?? t.damaged}</p>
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
