/** A calendar day, written like 2026-12-31. Days sort as their texts do. */
export type Day = string;

const hourMs = 3_600_000;

function dayInUtc(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}

/** The day on the visitor's own calendar. */
export function dayOf(time: Date): Day {
  return dayInUtc(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()));
}

export function seedOfDay(day: Day): string {
  return `daily-${day}`;
}

function isDay(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  // The parser takes 30 February for a day in March.
  return !Number.isNaN(time) && dayInUtc(time) === text;
}

/** The day whose daily game has this seed, if any has. */
export function dayOfSeed(seed: string | number): Day | undefined {
  const day = String(seed).slice(seedOfDay('').length);
  return seedOfDay(day) === seed && isDay(day) ? day : undefined;
}

/** The day that a link's text begins with: words may have been pasted after it. */
export function readDay(text: string): Day | undefined {
  const day = text.replace(/\s/g, '').replace(/^(.{10})\D.*/, '$1');
  return isDay(day) ? day : undefined;
}

/** Whether `text` is what is left of a day whose end was cut off. */
export function isCutDay(text: string): boolean {
  const [start = ''] = text.split(/\s/);
  const rest = '2000-01-01'.slice(start.length);
  return start !== '' && rest !== '' && /^\d{4}-\d\d-\d\d$/.test(start + rest);
}

export function dayBefore(day: Day): Day {
  return dayInUtc(Date.parse(day) - 24 * hourMs);
}

/** Whether the day has begun anywhere, since a link may come from a friend further east. */
export function hasBegun(day: Day, now: Date): boolean {
  return day <= dayInUtc(now.getTime() + 14 * hourMs);
}

export function formatDay(day: Day, locale: string): string {
  return new Date(day).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });
}
