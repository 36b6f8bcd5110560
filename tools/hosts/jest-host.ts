import { recipeCommands, writeRecipeFiles } from '../recipe-files.js';
import { installHost } from './install.js';
import type { Sources } from './release.js';
import { shell } from './shell.js';
import { step } from './step.js';

/** The manual's Jest recipe. Its settings matter only where the packages are in node_modules. */
export async function testJest(sources: Sources): Promise<void> {
  const host = await installHost(['node'], 'tarballs-npm', sources);
  writeRecipeFiles(host.folder);
  await step("the recipe's install", () => shell(recipeCommands.join(' && '), host));
  await step("the recipe's test", () => shell('jest --testTimeout 120000', host));
}
