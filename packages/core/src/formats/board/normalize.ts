import { readCell } from './cells.js';

/** Brings the spellings that keyboards and word processors produce down to plain ASCII. */
function plainCharacters(text: string): string {
  return (
    text
      .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
      // A terminal's colours.
      .replace(/\p{Cc}\[[\d;]*m/gu, '')
      .replace(/\r\n?|[\u2028\u2029]|(\\r)?\\n/g, '\n')
      // Only the full-width block: NFKC on everything would turn 3² into 32.
      .replace(/[\uff01-\uff5e]/g, (character) => character.normalize('NFKC'))
      .replace(/[^\S\n\t]/g, ' ')
      .replace(/、/g, ',')
      .replace(/[·。⋅]/g, '.')
      .replace(/[–—−]/g, '-')
      .replace(/[│┃║┆¦]/g, '|')
      .replace(/[“”]/g, '"')
      .replace(/[‘’]/g, "'")
      .replace(/【/g, '[')
      .replace(/】/g, ']')
  );
}

/** Takes off what chat, mail and comments put around text. */
function unquote(text: string): string {
  const bare = text
    .replace(/^[ >]*(```|~~~)[a-z][\w+#-]* *$/gim, '')
    .replace(/`/g, '')
    .replace(/^ *>(?: {0,2}>)* ?/gm, '')
    .replace(/^\s*(["']|"""|''')([^"']+)\1\s*$/, '$2');
  // One row that is commented out is no part of the board, but a board may be one whole comment.
  const isComment = !/^[ \t]*(?!#+ |\/\/)[^\s#]/m.test(bare);
  return isComment ? bare.replace(/^[ \t]*(#|\/\/) /gm, '') : bare;
}

function dropComments(text: string): string {
  return text
    .replace(/\/\*[^*\n]*\*\//g, '')
    .replace(
      /([\d,;|.[\](){}])[ \t]+(?:\/\/ ?|# ?|% )(\p{L}+).*/gu,
      (all, end: string, word: string) =>
        // Two slashes can also end a row.
        readCell(word) === undefined ? end : all,
    );
}

const wrappedValue =
  /\b(?:Some|Just|Optional|Tile|(?:np\.)?u?(?:int|float)\d*(?=\())[([]\s*([\d.]+),?\s*[)\]]/g;

/** Takes out the brackets and slashes that belong to a type, a size or a value, and not to a row. */
function plainValues(text: string): string {
  return text
    .replace(wrappedValue, '$1')
    .replaceAll('Optional.empty', 'empty')
    .replace(/(\[\d*\]){1,2}(?= ?[a-z{])|\(\d+\) (?=\[)|\[,1\]( +\[,\d\])+/gi, '')
    .replace(/(\p{L} \(\d) [x×] (\d\))/gu, '$1x$2')
    .replace(/(^|[^#\w])n\/a\b/gi, '$1NA');
}

export function normalize(text: string): string {
  return plainValues(dropComments(unquote(plainCharacters(text))));
}
