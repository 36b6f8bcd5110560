// Compiles every ts and tsx block of the manual against the built packages, and runs those that
// need no browser. Those must print their `// prints: TEXT` comments, a line for each, and no more.
import { execaSync } from 'execa';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manualPages, root, run } from './workspace.js';

interface Sample {
  /** Its page and line, as a file name without an ending. */
  readonly name: string;
  readonly language: string;
  readonly code: string;
}

function samplesOf(page: string): Sample[] {
  const text = readFileSync(join(root, page), 'utf8');
  return Array.from(text.matchAll(/^```(tsx?)\n(.*?)^```/gms), (match) => ({
    name: `${page.replace(/\W/g, '-')}-${text.slice(0, match.index).split('\n').length}`,
    language: match[1] ?? '',
    code: match[2] ?? '',
  }));
}

/** A sample that says what it prints is always held to it. */
function isRunnable({ language, code }: Sample): boolean {
  const needsBrowser =
    language === 'tsx' || /\b(self|document|localStorage)\b|new Worker\(new URL/.test(code);
  return !needsBrowser || code.includes('// prints:');
}

/** A comment cannot show the space around a line. */
function trimLines(lines: string[]): string {
  return lines.map((line) => line.trim()).join('\n');
}

const samples = manualPages().flatMap(samplesOf);

// From here, imports resolve as they do for the demo: to the built packages and to React.
const folder = join(root, 'apps/demo/node_modules/.cache/samples');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
const files = samples.map(({ name, language, code }) => {
  writeFileSync(join(folder, `${name}.${language}`), code);
  return `${name}.${language}`;
});
const compilerOptions = {
  strict: true,
  module: 'nodenext',
  jsx: 'react-jsx',
  types: ['node'],
  skipLibCheck: true,
};
writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
run('tsc', ['--project', folder]);

const runnable = samples.filter(isRunnable);
for (const { name, code } of runnable) {
  const { stdout } = execaSync('node', [`${name}.js`], { cwd: folder, lines: true });
  const printed = trimLines(stdout);
  const promised = trimLines(code.match(/(?<=\/\/ prints:).*/g) ?? []);
  if (printed === promised) continue;
  console.error(`${name} should print:\n${promised || '(nothing)'}\nbut it printed:\n${printed}\n`);
  process.exitCode = 1;
}
console.log(`Compiled ${samples.length} samples, and ran ${runnable.length}.`);
