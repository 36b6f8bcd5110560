// The playground's options in its link, as in #/embed/merge=classic/rows=5/accent=ff8800.
import * as v from 'valibot';
import { linkTo } from '../../data/links/routes.js';
import { merges } from '../../data/modes.js';
import { languages } from '../../locales/index.js';
import {
  colourNames,
  formats,
  gameThemes,
  keyboards,
  longestSeed,
  palettes,
  ranges,
  targets,
  type Options,
} from './options.js';

const whole = v.pipe(v.string(), v.digits(), v.toNumber());

function within({ min, max }: { min: number; max: number }): v.GenericSchema<string, number> {
  return v.pipe(whole, v.minValue(min), v.maxValue(max));
}

const flag = v.pipe(
  v.picklist(['true', 'false']),
  v.transform((word) => word === 'true'),
);

// Mail and chat programs change percent signs and punctuation, so a seed is written without them.
function spellSeed(seed: string): string {
  return seed.replace(
    /[^\da-z]/gi,
    (unit) => `_${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function readSeed(spelt: string): string {
  return spelt.replace(/_([\da-f]{4})/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

const optionSchema = v.partial(
  v.strictObject({
    format: v.picklist(formats),
    merge: v.picklist(merges),
    rows: within(ranges.rows),
    columns: within(ranges.columns),
    target: v.pipe(whole, v.values(targets)),
    seed: v.pipe(v.string(), v.transform(readSeed), v.maxLength(longestSeed)),
    keyboard: v.picklist(keyboards),
    durationMs: within(ranges.durationMs),
    swipe: flag,
    undo: flag,
    arrows: flag,
    readOnly: flag,
    theme: v.picklist(gameThemes),
    palette: v.picklist(palettes),
    language: v.picklist(languages),
    width: within(ranges.width),
    radius: within(ranges.radius),
  }),
);

/** It names the options that differ from `first`. */
export function linkOf({ colours, ...options }: Options, first: Options): string {
  const before = new Map(Object.entries(first));
  const changed = Object.entries(options)
    .filter(([name, value]) => value !== before.get(name))
    .map(([name, value]) => `${name}=${name === 'seed' ? spellSeed(String(value)) : value}`);
  const coloured = Object.entries(colours).map(([name, colour]) => `${name}=${colour.slice(1)}`);
  return linkTo('embed', ...changed, ...coloured);
}

interface Linked {
  readonly options: Options;
  /** The parts of the link that name no option, or a value that it cannot have. */
  readonly refused: readonly string[];
}

export function readLink(detail: string, first: Options): Linked {
  let options = first;
  const refused: string[] = [];
  // Words may have been pasted after the link.
  const [path = ''] = detail.split(/\s/);
  for (const part of path.split('/').filter(Boolean)) {
    const [name = '', value = ''] = part.split('=');
    const colour = colourNames.find((known) => known === name);
    const option = v.safeParse(optionSchema, { [name]: value });
    if (colour && /^[\da-f]{6}$/i.test(value)) {
      options = { ...options, colours: { ...options.colours, [colour]: `#${value}` } };
    } else if (option.success) {
      options = { ...options, ...option.output };
    } else {
      refused.push(part);
    }
  }
  return { options, refused };
}
