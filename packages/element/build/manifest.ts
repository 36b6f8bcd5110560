// The Custom Elements Manifest, from which editors complete and explain the tag.
import type { Attribute, ClassMember, Package } from 'custom-elements-manifest';
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { attributeOf, tagName } from '../src/names.js';

const read = (url: URL): string => readFileSync(url, 'utf8');

const declarations = ts.createSourceFile(
  'types.ts',
  read(new URL('../src/types.ts', import.meta.url)),
  ts.ScriptTarget.Latest,
  true,
);

function membersOf(name: string): readonly ts.TypeElement[] {
  const interfaces = declarations.statements.filter(ts.isInterfaceDeclaration);
  return interfaces.find((declared) => declared.name.text === name)?.members ?? [];
}

function describe(
  node: ts.NamedDeclaration & { readonly type?: ts.TypeNode },
): Attribute & { type: { text: string } } {
  const [comment] = ts.getJSDocCommentsAndTags(node);
  return {
    name: node.name?.getText() ?? '',
    description: ts.getTextOfJSDocComment(comment?.comment),
    type: { text: node.type?.getText() ?? '' },
  };
}

function describeMember(member: ts.TypeElement): ClassMember {
  if (!ts.isMethodSignature(member)) return { kind: 'field', ...describe(member) };
  const { type, ...method } = describe(member);
  return {
    kind: 'method',
    ...method,
    parameters: member.parameters.map(describe),
    return: { type },
  };
}

/** The variables that the stylesheet reads, less its private ones and the tiles past a million. */
function listVariables(): string[] {
  const folder = new URL('../../react/src/styles/', import.meta.url);
  const css = readdirSync(folder)
    .filter((file) => file.endsWith('.css'))
    .map((file) => read(new URL(file, folder)));
  const names = new Set(css.join().match(/(?<=var\(\s*)--g2048-[a-z][\w-]*/g));
  return [...names].filter((name) => !/\d{7}/.test(name));
}

export function createManifest(): Package {
  const properties = membersOf('Game2048Properties').map(describe);
  const name = 'Game2048Element';
  const path = 'dist/game-2048.js';
  return {
    schemaVersion: '2.1.0',
    modules: [
      {
        kind: 'javascript-module',
        path,
        exports: [
          { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
        ],
        declarations: [
          {
            kind: 'class',
            customElement: true,
            name,
            tagName,
            description: 'The 2048 game.',
            superclass: { name: 'HTMLElement', package: 'global:' },
            attributes: properties.map((field) => ({
              ...field,
              name: attributeOf(field.name),
              fieldName: field.name,
            })),
            members: [
              ...properties.map((field) => ({
                kind: 'field' as const,
                ...field,
                attribute: attributeOf(field.name),
                reflects: true,
              })),
              ...membersOf(name).map(describeMember),
            ],
            events: membersOf('Game2048EventMap').map(describe),
            cssProperties: listVariables().map((name) => ({ name })),
          },
        ],
      },
    ],
  };
}
