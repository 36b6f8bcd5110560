import * as library from '@2048/react';
import fc from 'fast-check';
import { fileURLToPath } from 'node:url';
import * as jsxRuntime from 'react/jsx-runtime';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { codeOf } from './code.js';
import { colourNames, plainOptions, recipeOf, type Options } from './options.js';
import { Preview } from './preview.js';

const colour = fc.stringMatching(/^#[\da-f]{6}$/);
const anyOptions: fc.Arbitrary<Options> = fc.record({
  format: fc.constant('react'),
  merge: fc.constantFrom('chain', 'classic'),
  rows: fc.integer({ min: 2, max: 8 }),
  columns: fc.integer({ min: 2, max: 8 }),
  target: fc.constantFrom(0, 32, 2048),
  seed: fc.oneof(
    fc.string(),
    fc.string({ unit: 'binary' }),
    fc.constantFrom('', '42', 'a  b', '&amp;', `"'\\`, '{`${x}`}</Game2048>'),
  ),
  keyboard: fc.constantFrom('focus', 'page', 'off'),
  durationMs: fc.constantFrom(0, 150, 400),
  swipe: fc.boolean(),
  undo: fc.boolean(),
  arrows: fc.boolean(),
  readOnly: fc.boolean(),
  theme: fc.constantFrom('inherit', 'system', 'light', 'dark'),
  palette: fc.constantFrom('standard', 'warm'),
  language: fc.constantFrom('en', 'zh-CN'),
  width: fc.constantFrom(240, 512),
  radius: fc.constantFrom(0, 14),
  colours: fc.dictionary(fc.constantFrom(...colourNames), colour),
});
const recipes = [plainOptions, ...fc.sample(anyOptions, { seed: 1, numRuns: 200 })].map(recipeOf);

/** For each module, the compiler's complaints under the demo's own strict settings. */
function typeErrors(modules: string[]): string[][] {
  const folder = fileURLToPath(new URL('../../..', import.meta.url)).replaceAll('\\', '/');
  const { config } = ts.readConfigFile(`${folder}tsconfig.json`, ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  const files = new Map(modules.map((code, index) => [`${folder}src/offered-${index}.tsx`, code]));
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => files.get(name) ?? ts.sys.readFile(name);
  const program = ts.createProgram([...files.keys()], options, host);
  return [...files.keys()].map((name) => {
    const file = program.getSourceFile(name)!;
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'),
    );
  });
}

function run(code: string) {
  const compilerOptions = { module: ts.ModuleKind.CommonJS, jsx: ts.JsxEmit.ReactJSX };
  const { outputText } = ts.transpileModule(code, { compilerOptions });
  const modules: Record<string, object> = {
    '@2048/react': library,
    'react/jsx-runtime': jsxRuntime,
  };
  const load = new Function('exports', 'require', `${outputText}\nreturn exports.MyGame();`);
  return load({}, (name: string) => modules[name]);
}

test('with nothing changed, the code is the bare component', () => {
  expect(codeOf(recipeOf(plainOptions))).toContain('return <Game2048 />;');
});

test('the offered code type-checks, where a wrong prop would not', () => {
  const wrong = codeOf(recipeOf(plainOptions)).replace('/>', 'theme="sepia" />');
  const [control, ...errors] = typeErrors([wrong, ...recipes.map(codeOf)]);
  expect(control).toEqual([expect.stringContaining('sepia')]);
  expect(errors.flat()).toEqual([]);
});

test('the offered code makes the very element that the preview shows', () => {
  for (const recipe of recipes) {
    const offered = run(codeOf(recipe));
    const shown = Preview(recipe);
    const { children, ...props } = offered.props;
    expect(offered.type).toBe(shown.type);
    expect(shown.props).toEqual({
      style: {},
      ...props,
      children: children ? expect.objectContaining({ type: children.type }) : false,
    });
  }
});

test('text on a chosen colour is black or white, to suit it', () => {
  const colours = { accent: '#ffee00', 'tile-2': '#001177' };
  expect(recipeOf({ ...plainOptions, colours }).variables).toMatchObject({
    '--g2048-accent-text': '#000000',
    '--g2048-tile-2-text': '#ffffff',
  });
});
