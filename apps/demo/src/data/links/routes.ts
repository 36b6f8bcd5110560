/** These names are in links that people have sent, so none can be dropped or change its meaning. */
const screens = [
  '',
  'daily',
  'puzzles',
  'replay',
  'review',
  'play',
  'challenge',
  'setup',
  'stats',
  'help',
  'embed',
] as const;

export type Screen = (typeof screens)[number];

/** What a fragment of the form `#/SCREEN/DETAIL` asks for. */
export interface Route {
  readonly screen: Screen | 'unknown';
  readonly detail: string;
}

export function linkTo(screen: Screen, ...details: readonly (string | number)[]): string {
  return ['#', screen, ...details].join('/');
}

/** The whole address of a link, for sending to someone. */
export function addressOf(link: string): string {
  return location.href.replace(/[?#].*/, '') + link;
}

/** Undoes percent-encoding, also where a redirect has applied it again. */
function decode(text: string): string {
  return text.replace(/%(25)+(?=[\da-f]{2})/gi, '%').replace(/(%[\da-f]{2})+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  });
}

function screenNamed(text: string): Screen | undefined {
  // The name may be wrapped over two lines, or be followed by words.
  const names = [text.replace(/\s/g, ''), text.replace(/\s[^]*/, '')];
  return screens.find((screen) => names.includes(screen));
}

/** Reads a fragment as it arrives after a trip through chat or mail. */
export function readRoute(fragment: string): Route {
  const path = decode(fragment)
    // The invisible marks of where a line may break. Spaces stay: they show where words begin.
    .replace(/[\u00ad\u200b]/g, '')
    .replace(/^[#!/\s]+/, '')
    // Every link ends in a letter or a digit: a query or punctuation after it was added on the way.
    .replace(/[?&#，。][^]*|%[\da-f]$/i, '')
    .replace(/(^|[\da-z])[^\da-z]+$/i, '$1');
  const [name = '', ...details] = path.split('/');
  const screen = screenNamed(name.toLowerCase());
  return screen === undefined
    ? { screen: 'unknown', detail: path }
    : { screen, detail: details.join('/') };
}

/** Whether an unknown route's `detail` is what is left of a screen's name whose end was cut off. */
export function isCutName(detail: string): boolean {
  const [start = ''] = detail.toLowerCase().split(/\s/);
  return screens.some((screen) => screen.startsWith(start));
}
