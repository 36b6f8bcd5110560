import { createSession, serialize, sessionReducer, toBoard, type Result } from '@2048/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { recorded, written } from '../../../test/recorded.js';
import { playOut } from '../../../test/support.js';
import { isCutDay, readDay } from '../days.js';
import { challengeLink, readChallenge, readGame, replayLink } from './game-links.js';
import { isCutName, readRoute } from './routes.js';

function opened<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.code);
  return result.value;
}

const codeOf = (result: Result<unknown>) => (result.ok ? 'ok' : result.error.code);
const gameOf = (link: string) => readGame(readRoute(link).detail);
const challengeOf = (link: string) => readChallenge(readRoute(link).detail);
const { replay, challenge, play } = recorded.links;
const answer = challenge.link.replace('/192/', '/192/1240/');

describe('links from the first release', () => {
  test.each(Object.entries(recorded.links))('%s leads to its screen', (screen, { link }) => {
    expect(readRoute(link).screen).toBe(screen);
  });

  test.each([replay, play])('$link holds its game', ({ link, board, score }) => {
    const { game } = opened(gameOf(link));
    expect([written(toBoard(game)), game.score]).toEqual([board, score]);
  });

  test('a challenge holds its start and the score to beat', () => {
    const { start, ...scores } = opened(challengeOf(challenge.link));
    expect(written(toBoard(start.game))).toBe(challenge.board);
    expect(scores).toEqual({ score: replay.score, answered: 0 });
  });

  test.each(['setup', 'stats', 'help', 'embed', 'daily'])('#/%s is a screen', (screen) => {
    expect(readRoute(`#/${screen}`)).toEqual({ screen, detail: '' });
  });
});

describe('a link as it is pasted', () => {
  const encoded = (link: string) => `#${encodeURIComponent(link.slice(1))}`;
  const tails = [
    '.',
    ').',
    '!',
    '>',
    '"',
    '/',
    '%20',
    '%0D%0A',
    '。',
    '%E3%80%82',
    '…',
    '*',
    '_',
    '%',
  ];
  const manglings: [string, (link: string) => string][] = [
    ['percent-encoded', encoded],
    ['percent-encoded twice', (link) => encoded(encoded(link))],
    ['with its dashes encoded', (link) => link.replaceAll('-', '%2D')],
    ['wrapped', (link) => `${link.slice(0, 40)}%0A%20${link.slice(40)}`],
    ['with a tracker', (link) => `${link}?utm_source=chat&x=1`],
    ['with words after it', (link) => `${link}%20have%20a%20look`],
    ['with Chinese after it', (link) => link + encodeURI('快来看看')],
    ['without its first slash', (link) => link.replace('#/', '#')],
    ['with a capital', (link) => link.replace(/[a-z]/, (letter) => letter.toUpperCase())],
    ...tails.map((tail): (typeof manglings)[0] => [`followed by ${tail}`, (link) => link + tail]),
  ];

  test.each(manglings)('opens %s', (_, mangle) => {
    expect(opened(gameOf(mangle(replay.link)))).toEqual(opened(gameOf(replay.link)));
    expect(opened(challengeOf(mangle(challenge.link)))).toEqual(
      opened(challengeOf(challenge.link)),
    );
    expect(opened(challengeOf(mangle(answer)))).toMatchObject({ score: 192, answered: 1240 });
    const { link } = recorded.links.daily;
    expect(readDay(readRoute(mangle(link)).detail)).toBe('2026-12-20');
  });

  test.each(['', '#', '#/', '#/.'])('"%s" is the first screen', (fragment) => {
    expect(readRoute(fragment).screen).toBe('');
  });
});

describe('a link that a chat app has formatted', () => {
  const formats = [
    ['a dash for two hyphens', (link: string) => link.replaceAll('--', encodeURI('—'))],
    ['a pair of underscores eaten', (link: string) => link.replace(/_(.*?)_/, '$1')],
  ] as const;

  test.each(formats)('opens with %s', (_, format) => {
    const games = Array.from({ length: 60 }, (_, seed) => playOut({ seed: `a b ${seed}` }).at(-1)!);
    const changed = games.filter((game) => format(replayLink(game)) !== replayLink(game));
    expect(changed.length).toBeGreaterThan(0);
    for (const game of changed) expect(opened(gameOf(format(replayLink(game))))).toEqual(game);
  });

  test('is called damaged, not cut short, if its middle is beyond repair', () => {
    const { link } = replay;
    expect(codeOf(gameOf(link.slice(0, -14) + link.slice(-11)))).toBe('damaged');
  });
});

describe('a bad link', () => {
  const causeOf = (link: string) => {
    const { screen, detail } = readRoute(link);
    if (screen === 'unknown') return isCutName(detail) ? 'truncated' : 'unknown';
    if (screen === 'daily') return isCutDay(detail) ? 'truncated' : 'other';
    return codeOf(screen === 'challenge' ? readChallenge(detail) : readGame(detail));
  };

  test.each([
    '',
    '…',
    '...',
    ').',
    '%2',
    '%20have%20a%20look%20at%20this%20game%20of%20mine',
    '。',
  ])('is called cut short, wherever it was cut, when "%s" follows', (tail) => {
    for (const { link } of [...Object.values(recorded.links), { link: answer }]) {
      for (let end = '#/r'.length; end < link.length; end++) {
        const cut = link.slice(0, end);
        // These two are whole links, to today's game.
        if (/^#\/daily\/?$/.test(cut)) continue;
        expect(causeOf(cut + tail), cut + tail).toBe('truncated');
      }
    }
  });

  test('names its fault', () => {
    expect(codeOf(gameOf(replay.link.replace('Jytx', 'Jyty')))).toBe('damaged');
    expect(codeOf(gameOf(replay.link.replace('g2048-1', 'g2048-9')))).toBe('newer-version');
    expect(codeOf(gameOf('#/replay/hello'))).toBe('not-a-save');
    expect(codeOf(challengeOf(challenge.link.replace('/192/', '/-1/')))).toBe('damaged');
    expect(codeOf(challengeOf(answer.replace('/1240/', '/12x0/')))).toBe('damaged');
    expect(['#/constructor', '#/daily/2026-13-01'].map(causeOf)).toEqual(['unknown', 'other']);
  });

  test('never throws', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), fc.nat(60), (text, at) => {
        const link = `${challenge.link.slice(0, at)}%${text}`;
        expect([gameOf(link).ok, challengeOf(link).ok]).toEqual([false, false]);
      }),
      { seed: 1 },
    );
  });
});

describe('a link that the site makes', () => {
  test('holds the whole game, whatever its seed', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (seed) => {
        const session = playOut({ seed, rules: { rows: 2, columns: 3 } }).at(-1)!;
        expect(serialize(opened(gameOf(replayLink(session))))).toBe(serialize(session));
        const { start, score } = opened(challengeOf(challengeLink(session, session.game.score)));
        expect(start).toEqual(createSession({ seed, rules: session.game.rules }));
        expect(score).toBe(session.game.score);
      }),
      { seed: 1 },
    );
  });

  test('answers a challenge with both scores, unless it has none of its own', () => {
    const { start } = opened(challengeOf(challenge.link));
    expect(challengeLink(start, 192, 1240)).toBe(answer);
    expect(challengeLink(start, 0, 1240)).toBe(challengeLink(start, 0));
  });

  test('leaves out the moves that were undone', () => {
    const undone = sessionReducer(playOut({ seed: 1 })[9]!, { type: 'seek', move: 6 });
    expect(opened(gameOf(replayLink(undone)))).toMatchObject({ cursor: 6, length: 6, undos: 1 });
  });
});
