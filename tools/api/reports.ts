import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packages } from '../workspace.js';

/** The text of API reports, by the import that each describes. */
export type Reports = Record<string, string>;

/** `@2048/core/solver` is described by `core-solver.api.md`. */
export function reportNameOf(entry: string): string {
  return entry.replace('@2048/', '').replaceAll('/', '-');
}

/** Reads the reports that were kept for a release, or with no version, the current ones. */
export function readReports(version = ''): Reports {
  const reports: Reports = {};
  for (const { folder, entries } of packages) {
    for (const { name } of entries) {
      const file = join(folder, 'api', version, `${reportNameOf(name)}.api.md`);
      if (existsSync(file)) reports[name] = readFileSync(file, 'utf8');
    }
  }
  return reports;
}

/** The versions whose reports were kept. */
export function releasedVersions(): string[] {
  const names = packages.flatMap(({ folder }) => readdirSync(join(folder, 'api')));
  return [...new Set(names.filter((name) => /^[\d.]+$/.test(name)))];
}
