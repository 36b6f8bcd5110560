// Brings the many spellings of a text down to one, before any rows are looked for.
import { isCellValue } from '../../rules/board.js';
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
      // Longer runs say no more, and would make later patterns slow.
      .replace(/(\s{200})\s+|([\p{L}\p{N}]{50})[\p{L}\p{N}]+/gu, '$1$2')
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
    .replace(/(^|[^#\w])n\/a\b/gi, '$1NA')
    .replace(/\b(\d\d?)\/(\d\d?)\/(20[1-3]\d)\b/g, '$1-$2-$3');
}

/** Reads 2,048 as one tile. No tile ends in three digits that are a tile, so this is safe. */
function joinThousands(text: string): string {
  return text.replace(/\b[1-9]\d{0,2}([,._']\d{3}){1,5}\b/g, (grouped) => {
    const joined = grouped.replace(/\D/g, '');
    return isCellValue(Number(joined)) ? joined : grouped;
  });
}

/** Gives each name and its value one line: a page's score has two, and a sentence has many names. */
function oneNamePerLine(text: string): string {
  return text
    .replace(
      /^ *(\p{L}* ?(?:score|best|points|turn|move|step|level|分)\p{L}?):?\s*\n *(\d+) *$/gimu,
      '$1: $2',
    )
    .replace(/(\d)[,;.] *(?=\p{L}[\p{L}\d ]{0,20}:)/gu, '$1\n');
}

export function normalize(text: string): string {
  return oneNamePerLine(joinThousands(plainValues(dropComments(unquote(plainCharacters(text))))));
}
