// The tests of docs/recipes.md run the page's own text, so that the two cannot drift apart.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './workspace.js';

const page = readFileSync(join(root, 'docs/recipes.md'), 'utf8');

const blocks = Array.from(page.matchAll(/^```(\w+)\n(.*?)^```/gms), ([, language, code = '']) => ({
  language,
  code,
}));

/** The commands that the page tells a reader to run. */
export const recipeCommands: readonly string[] = blocks
  .filter(({ language }) => language === 'sh')
  .map(({ code }) => code.trim());

/** Writes each other block of code into `folder`, under the name in its first line. */
export function writeRecipeFiles(folder: string): void {
  for (const { language, code } of blocks) {
    if (language === 'sh') continue;
    const name = /^\/[/*] ([\w.-]+\.\w+)/.exec(code)?.[1];
    if (!name) throw new Error(`This recipe's first line does not name its file:\n${code}`);
    writeFileSync(join(folder, name), code);
  }
}
