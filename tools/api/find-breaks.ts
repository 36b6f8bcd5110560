// Holds today's API reports to those of a release, by compiling both as declaration files.
import { join } from 'node:path';
import ts from 'typescript';
import { root } from '../workspace.js';
import { compareTypes, type Use } from './compare-types.js';
import { reportNameOf, type Reports } from './reports.js';

/** Only the packages make these, so they may gain fields. */
const onlyRead = /^(Game|GameState|Session|Simulator|Solver|TurnEvents|\w+Event|\w+Error)$/;

/** These may take more: the manual says that later releases add actions and error codes. */
const onlyWritten = /(Options|Props|Action|ErrorCode)$/;

function usesOf(typeName: string): Use[] {
  if (onlyRead.test(typeName)) return ['read'];
  return onlyWritten.test(typeName) ? ['write'] : ['write', 'read'];
}

const declaration = /^(export )?(interface|type|class|function|const) (\w+)/gm;

/** The files exist only in memory. From this folder, they find React's types. */
function fileOf(age: 'released' | 'current', entry: string): string {
  const file = join(root, 'packages/react/api', `${age}-${reportNameOf(entry)}.d.ts`);
  return file.replaceAll('\\', '/');
}

function codeOf(report: string): string {
  return `${/^```ts$(.*)^```$/ms.exec(report)?.[1]}\nexport {};`;
}

function exportsOf(report = ''): string[] {
  const matches = [...report.matchAll(declaration)];
  return matches.flatMap(([, isExported, , name]) => (isExported && name ? name : []));
}

/**
 * Prefixes each public declaration with `Released`, and imports today's under its name. Thus each is
 * judged alone, and a field that `Game` gains is not held against every prop that takes one.
 */
function releasedCodeOf(entry: string, released: Reports): string {
  const mainEntry = entry.split('/', 2).join('/');
  const imports = new Set<string>();
  const code = codeOf(released[entry] ?? '').replace(declaration, (line, _, kind, name) => {
    const home = [entry, mainEntry].find((each) => exportsOf(released[each]).includes(name));
    if (!home) return line;
    imports.add(`import type { ${name} } from '${home}';`);
    return `export declare ${kind} Released${name}`;
  });
  return [...imports, code].join('\n');
}

const libraries = new Map<string, ts.SourceFile | undefined>();

function compile(released: Reports, current: Reports): ts.Program {
  const files = new Map<string, string>();
  const paths: ts.MapLike<string[]> = {};
  for (const entry of Object.keys(released)) {
    files.set(fileOf('released', entry), releasedCodeOf(entry, released));
    files.set(fileOf('current', entry), codeOf(current[entry] ?? ''));
    paths[entry] = [fileOf('current', entry)];
  }
  const options = { strict: true, module: ts.ModuleKind.Preserve, types: [], paths };
  const disk = ts.createCompilerHost(options);
  return ts.createProgram([...files.keys()], options, {
    ...disk,
    fileExists: (file) => files.has(file) || disk.fileExists(file),
    getSourceFile(file, language) {
      const code = files.get(file);
      if (code) return ts.createSourceFile(file, code, language);
      if (!libraries.has(file)) libraries.set(file, disk.getSourceFile(file, language));
      return libraries.get(file);
    },
  });
}

/** Gives a sentence for each change that could break a program written against `released`. */
export function findBreaks(released: Reports, current: Reports): string[] {
  const program = compile(released, current);
  const checker = program.getTypeChecker();

  function findExport(file: string, name: string): ts.Symbol | undefined {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    return module && checker.tryGetMemberInModuleExports(name, module);
  }

  function compareExport(entry: string, name: string): string[] {
    const before = findExport(fileOf('released', entry), `Released${name}`);
    const after = findExport(fileOf('current', entry), name);
    if (!before || !after) return [`${name} is gone`];

    const asValue = compareTypes(checker, {
      path: name,
      use: 'read',
      released: checker.getTypeOfSymbol(before),
      current: checker.getTypeOfSymbol(after),
    });
    const asType = usesOf(name).flatMap((use) =>
      compareTypes(checker, {
        path: name,
        use,
        released: checker.getDeclaredTypeOfSymbol(before),
        current: checker.getDeclaredTypeOfSymbol(after),
      }),
    );
    return [...new Set([...asValue, ...asType])];
  }

  return Object.entries(released).flatMap(([entry, report]) =>
    exportsOf(report).flatMap((name) => compareExport(entry, name)),
  );
}
