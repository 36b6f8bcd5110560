import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRoute } from '../../data/links/routes.js';
import { linkOf, readLink } from './link.js';
import { colourNames, formats, plainOptions, targets, type Options } from './options.js';

const anyOptions = fc
  .record({
    format: fc.constantFrom(...formats),
    rows: fc.integer({ min: 2, max: 8 }),
    target: fc.constantFrom(...targets),
    seed: fc.oneof(fc.string(), fc.string({ unit: 'binary' }), fc.constant('_0041 %41')),
    durationMs: fc.constantFrom(0, 150, 600),
    readOnly: fc.boolean(),
    palette: fc.constantFrom('standard', 'warm'),
    language: fc.constantFrom('en', 'zh-CN'),
    colours: fc.dictionary(fc.constantFrom(...colourNames), fc.stringMatching(/^#[\da-f]{6}$/)),
  })
  .map((changes): Options => ({ ...plainOptions, ...changes }));

test('options survive their link, and its trip through chat', () => {
  for (const options of fc.sample(anyOptions, { seed: 1, numRuns: 200 })) {
    const link = linkOf(options, plainOptions);
    for (const sent of [link, `${link}).`, `${link}%20try%20it`, encodeURIComponent(link)]) {
      expect(readLink(readRoute(sent).detail, plainOptions)).toEqual({ options, refused: [] });
    }
  }
});

test('with nothing changed, the link is the released one', () => {
  expect(linkOf(plainOptions, plainOptions)).toBe('#/embed');
});

test.each(['rows=9', 'rows=', 'target=64', 'accent=red', 'size=4', 'undo', '__proto__=1'])(
  '%s is named and left out, and the rest holds',
  (part) => {
    expect(readLink(`${part}/columns=5`, plainOptions)).toEqual({
      options: { ...plainOptions, columns: 5 },
      refused: [part],
    });
  },
);
