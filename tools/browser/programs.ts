import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that the environment variable `setting` names, or the first of `names` on PATH. */
export function findProgram(setting: string, names: readonly string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? candidates.find((path) => existsSync(path));
  if (found) return found;
  throw new Error(`There is no ${names[0]} on PATH. Install it, or set ${setting} to its file.`);
}

/**
 * How every test and benchmark starts Chromium. Its headless shell opens a page for a fraction of
 * the work, since it loads no address bar, but has no back-forward cache.
 */
export function chromiumLaunch({ preferShell = false } = {}): {
  executablePath: string;
  args: string[];
} {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  if (preferShell) names.unshift('chromium-headless-shell');
  return {
    executablePath: findProgram('CHROMIUM_PATH', names),
    args: ['--disable-quic'],
  };
}
