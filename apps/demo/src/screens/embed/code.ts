import type { Recipe } from './options.js';

function literal(value: unknown): string {
  if (typeof value === 'object' && value) {
    const fields = Object.entries(value).map(([name, field]) => `${name}: ${literal(field)}`);
    return `{ ${fields.join(', ')} }`;
  }
  return isPlainText(value) ? `'${value}'` : JSON.stringify(value);
}

/** Text that means the same in quotes of either kind, in JSX and out of it. */
function isPlainText(value: unknown): value is string {
  return typeof value === 'string' && /^[\w #%.-]*$/.test(value);
}

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name;
  return isPlainText(value) ? `${name}="${value}"` : `${name}={${literal(value)}}`;
}

function elementLines(attributes: readonly string[], arrows: boolean): string[] {
  const inline = ['<Game2048', ...attributes].join(' ');
  const opening =
    inline.length < 44
      ? [inline + (arrows ? '>' : ' />')]
      : ['<Game2048', ...attributes.map((text) => `  ${text}`), arrows ? '>' : '/>'];
  return arrows ? [...opening, '  <GameArrows />', '</Game2048>'] : opening;
}

/** A whole module that renders the recipe's game. */
export function codeOf({ props, variables, warm, chinese, arrows }: Recipe): string {
  const style = Object.entries(variables).map(([name, value]) => `  '${name}': '${value}',`);
  const styled = style.length > 0;
  const imports = ['Game2048', arrows && 'GameArrows', chinese && 'simplifiedChinese'];
  const element = elementLines(
    [
      ...Object.entries(props).map(attribute),
      ...(chinese ? ['messages={simplifiedChinese}', 'locale="zh-CN"'] : []),
      ...(styled ? ['style={style}'] : []),
    ],
    arrows,
  );
  return [
    `import { ${imports.filter(Boolean).join(', ')} } from '@2048/react';`,
    "import '@2048/react/styles.css';",
    ...(warm ? ["import '@2048/react/themes/warm.css';"] : []),
    ...(styled ? ['', 'const style: Record<string, string> = {', ...style, '};'] : []),
    '',
    'export function MyGame() {',
    ...(element.length === 1
      ? [`  return ${element[0]};`]
      : ['  return (', ...element.map((line) => `    ${line}`), '  );']),
    '}',
    '',
  ].join('\n');
}
