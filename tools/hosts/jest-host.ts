import { recipeCommands, writeRecipeFiles } from '../recipe-files.js';
import { installHost } from './install.js';
import type { Sources } from './release.js';
import { routes } from './routes.js';
import { shell } from './shell.js';
import { step } from './step.js';

/** The manual's Jest recipe. Its settings matter only where the packages are in node_modules. */
export async function testJest(sources: Sources): Promise<void> {
  const host = await installHost(['node', 'jest'], 'tarballs-npm', sources);
  writeRecipeFiles(host.folder);
  await step("the recipe's install", () => shell(recipeCommands.join(' && '), host));
  await step('add the element', () => shell(routes['element-tarball'].command(sources), host));
  await step("the recipe's test, and the element's", () =>
    shell('jest --testTimeout 120000', host),
  );
}
