import { cpSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root } from '../workspace.js';
import type { Sources } from './release.js';
import { routes, type Route } from './routes.js';
import { scratch } from './scratch.js';
import { plainPath, shell, type Place } from './shell.js';
import { step } from './step.js';

/** Makes a host from template folders, each laid over the last, and installs the packages in it. */
export async function installHost(
  templates: readonly string[],
  routeName: keyof typeof routes,
  sources: Sources,
): Promise<Place> {
  const home = mkdtempSync(join(scratch, `${routeName}-`));
  const folder = join(home, 'host');
  for (const template of templates) {
    cpSync(join(root, 'tools/hosts/templates', template), folder, { recursive: true });
  }

  // The workspace lends its pnpm, and none of its other programs.
  const programs = join(home, 'programs');
  mkdirSync(programs);
  symlinkSync(join(root, 'node_modules/pnpm/bin/pnpm.cjs'), join(programs, 'pnpm'));
  const env: NodeJS.ProcessEnv = {
    PATH: [join(folder, 'node_modules/.bin'), programs, plainPath].join(delimiter),
  };

  const { command, pnpmSettings }: Route = routes[routeName];
  if (pnpmSettings) {
    writeFileSync(join(folder, 'pnpm-workspace.yaml'), pnpmSettings(sources));
    // A store that already holds the built packages would hide a build that fails.
    env.npm_config_store_dir = join(home, 'store');
  }
  await step(`install by ${routeName}`, () => shell(command(sources), { folder, env }));
  return { folder, env };
}
