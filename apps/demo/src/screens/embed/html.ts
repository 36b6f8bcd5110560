import { plainOptions, recipeOf, type Options } from './options.js';

/** Users' text stays text, whatever the encoding of the page that it is pasted into. */
function escaped(text: string): string {
  return text.replace(/["&<>]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

/** The script tag and the element that show the same game as the options' component. */
export function htmlOf(options: Options): string {
  const { merge, rows, columns, target, seed, keyboard, theme, language, undo } = options;
  const changed = (name: keyof Options): boolean => options[name] !== plainOptions[name];
  const { variables, warm } = recipeOf(options);
  const style = Object.entries(variables).map(([name, value]) => `${name}: ${value}`);
  const attributes = [
    changed('merge') && `merge="${merge}"`,
    changed('rows') && `rows="${rows}"`,
    changed('columns') && `columns="${columns}"`,
    changed('target') && `target="${target || 'none'}"`,
    changed('seed') && `seed="${escaped(seed)}"`,
    changed('keyboard') && `keyboard="${keyboard === 'off' ? 'none' : keyboard}"`,
    changed('swipe') && 'swipe="none"',
    changed('durationMs') && `animation="${options.durationMs || 'none'}"`,
    changed('theme') && `theme="${theme}"`,
    changed('language') && `lang="${language}"`,
    !undo && 'no-undo',
    style.length > 0 && `style="${style.join(';\n    ')}"`,
  ].filter((attribute) => attribute !== false);

  const inline = ['<game-2048', ...attributes].join(' ');
  const opening = inline.length < 44 ? inline : `${['<game-2048', ...attributes].join('\n  ')}\n`;
  const sheet = warm ? '<link rel="stylesheet" href="warm.css">\n' : '';
  return `${sheet}<script src="game-2048.js"></script>\n${opening}></game-2048>\n`;
}
