import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { errorOf, meddle, played, seeded, thrownBy, valueOf } from '../../../test/support.js';
import { createSession, deserialize, serialize } from '../../index.js';
import { seal } from './envelope.js';

const link = 'https://example.com/g2048-board/g2048-2024/?from=chat#/replay/';
const codeOf = (pasted: string) => errorOf(deserialize(pasted)).code;

describe.each([
  { version: 1, session: played({ seed: 7 }, 60) },
  { version: 2, session: meddle(createSession({ seed: 7 }), 30) },
  { version: 3, session: played({ seed: 7, rules: { moveLimit: 90 } }, 60) },
])('a save of version $version', ({ version, session }) => {
  const text = serialize(session);
  const bodyStart = /^g2048-\d-\d+-/.exec(text)![0].length;

  test.each([
    ['space around it', `  ${text}\n`],
    ['wrapped lines', text.replace(/.{20}/g, '$&\r\n  ')],
    ['quoted lines', `> ${text.replace(/.{20}/g, '$&\n> ')}`],
    ['spaces in it', text.replace(/.{4}/g, '$& ')],
    ['a byte-order mark', `\ufeff${text}`],
    ['invisible break points', text.replace(/.{9}/g, '$&\u200b\u00ad')],
    ['a link around it', `${link}${text}?utm_source=chat`],
    ['a link within a link', `/out?to=${encodeURIComponent(encodeURIComponent(link + text))}&x=1`],
    ['its dashes encoded', text.replaceAll('-', '%2D')],
    ['an encoded line break', text.replace(/.{30}/, '$&%0D%0A')],
    ['words around it', `I was playing 2048-3 times: ${text} have a look!`],
    ['words right after it', `${text}havealook`],
    ['Chinese around it', `快来看看${text}。`],
    ['quotes around it', JSON.stringify({ save: text })],
    ['a shortened copy before it', `[${text.slice(0, 30)}…](${link}${text})`],
    ['another save after it', `${text} ${serialize(createSession({ seed: 1 }))}`],
  ])('opens with %s', (_, pasted) => {
    expect(valueOf(deserialize(pasted))).toEqual(session);
  });

  describe.each([
    ['alone', '', ''],
    ['in a link', 'https://example.com/#/replay/', ''],
    ['in a sentence', 'See (', `), ${'and many more words '.repeat(20)}`],
    ['before words', '', ` ${'have a look at this '.repeat(20)}`],
    ['before a word on the next line', '', '\nthanks'],
    ['before lines of words', '', '\n2 days\nand\ncounting'.repeat(20)],
    ['before Chinese', '', '快来看看'.repeat(60)],
  ])('%s', (_, before, after) => {
    test('is called cut short, wherever it was cut', () => {
      for (
        let length = /^\s|^$/.test(after) ? 1 : 'g2048-'.length;
        length < text.length;
        length++
      ) {
        const pasted = before + text.slice(0, length) + after;
        expect(codeOf(pasted), pasted).toBe('truncated');
      }
    });

    test('is called altered, wherever a character was changed or added', () => {
      for (let at = bodyStart; at < text.length; at++) {
        const changed = text.slice(0, at) + (text[at] === 'X' ? 'Y' : 'X') + text.slice(at + 1);
        expect(codeOf(before + changed + after), changed).toBe('damaged');
      }
      for (let at = bodyStart; at < text.length - 8; at++) {
        for (const added of ['X', '!']) {
          const longer = text.slice(0, at) + added + text.slice(at);
          expect(codeOf(before + longer + after), longer).toBe('damaged');
        }
      }
    });

    test('is called newer if its version is', () => {
      expect(codeOf(before + text.replace(/-\d-/, '-4-') + after)).toBe('newer-version');
    });
  });

  test('is called cut short though something like a checksum comes much later', () => {
    const later = ` ${'and so on '.repeat(40)}in order-1234567`;
    expect(codeOf(text.slice(0, 60) + later)).toBe('truncated');
  });

  test('is called altered if it was wrapped as well', () => {
    const changed = text.replace('chain', 'chaim');
    for (let width = 3; width < 70; width++) {
      expect(codeOf(changed.replace(new RegExp(`.{${width}}`, 'g'), '$&\n'))).toBe('damaged');
    }
  });

  test('is called altered if it claims another known version', () => {
    expect(text).toMatch(`g2048-${version}-`);
    for (const other of [0, 1, 2, 3].filter((each) => each !== version)) {
      expect(codeOf(text.replace(/-\d-/, `-${other}-`))).toBe('damaged');
    }
  });

  test('never throws and never gives a different game, whatever is typed into it', () => {
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(3), fc.string({ maxLength: 3 }), (at, cut, added) => {
        const result = deserialize(text.slice(0, at) + added + text.slice(at + cut));
        if (result.ok) expect(result.value).toEqual(session);
        else expect(result.error.message).not.toBe('');
      }),
      seeded(1000),
    );
  });

  test('is refused after a million other characters', () => {
    expect(codeOf(' '.repeat(1_000_000) + text)).toBe('too-long');
    expect(codeOf(text + ' '.repeat(1_000_000))).toBe('too-long');
  });

  test('is held to the length that the caller gives', () => {
    expect(deserialize(text, { maxLength: text.length }).ok).toBe(true);
    expect(errorOf(deserialize(text, { maxLength: text.length - 1 })).code).toBe('too-long');
    expect(deserialize(text + ' '.repeat(1_000_000), { maxLength: Infinity }).ok).toBe(true);
  });
});

test.each([NaN, -1, '100', null])('a maxLength of %o is a mistake', (maxLength) => {
  expect(thrownBy(() => deserialize('', { maxLength } as never)).code).toBe('invalid-option');
});

test.each([
  ['g2048-17-whatever comes', 'newer-version'],
  [seal({ version: 4, body: 'whole' }), 'newer-version'],
  ['', 'not-a-save'],
  ['{"grid":{}}', 'not-a-save'],
  ['my dog', 'not-a-save'],
  ['I love playing 2048 - 5 stars', 'not-a-save'],
  ['<div class="g2048-board">', 'not-a-save'],
  [null, 'not-a-save'],
  ['g2048-1-999999-'.repeat(60_000), 'truncated'],
  [`g2048-2-26000000-${'x'.repeat(1_000_000)}`, 'too-long'],
])('other text names the cause: %# $1', (pasted, code) => {
  expect(codeOf(pasted as string)).toBe(code);
});
