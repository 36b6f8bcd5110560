import type { TextError } from '@2048/core';
import { english } from '@2048/react';

/** Numbers that are already written out for the reader. */
type Figures<Name extends string> = Readonly<Record<Name, string>>;

// A line of tiles must not wrap.
const line = '2\u00a02\u00a04\u00a08';

export const en = {
  game: english,

  screens: {
    '': 'Play',
    daily: 'Daily game',
    setup: 'Set up a position',
    stats: 'Statistics',
    help: 'How to play',
    embed: 'Embed',
    replay: 'Replay',
    review: 'Review',
    play: 'Side game',
    challenge: 'Challenge',
    unknown: 'No such page',
  },

  menu: {
    menu: 'Menu',
    theme: 'Theme',
    system: 'System',
    light: 'Light',
    dark: 'Dark',
    language: 'Language',
    credit: '2048 was created by Gabriele Cirulli.',
  },

  dialog: { close: 'Close' },

  copying: {
    copied: 'Copied',
    byHand: 'The browser did not allow copying. Copy this text yourself.',
  },

  loading: {
    failed: 'This part could not be loaded. Check your connection.',
    reload: 'Reload',
    later: 'Not now',
  },

  badLink: {
    title: 'This link does not open',
    damaged: 'It is damaged: some of its characters were changed. Ask for it to be sent again.',
    problems: {
      truncated: 'It is cut short: its end is missing. Copy the whole link and try again.',
      'newer-version':
        'It was made by a newer version of this site. Close all of the site’s tabs to update, then open it again.',
      'not-a-save': 'It does not hold a game.',
      'too-long': 'It is too long to be a game.',
      unknown: 'This site has no such page. The link may be mistyped, or from a newer version.',
      'bad-date': 'Its date is not a real one. A date looks like 2026-12-31.',
      'future-date': 'That day has not begun anywhere yet.',
    },
    untouched: 'Your own game is as you left it.',
    play: 'Go to my game',
    daily: 'Play today’s game',
  },

  play: {
    goal: 'Merge your way to',
    how: 'Swipe, or use the arrow keys or WASD.',
    hint: 'Hint',
    autoplay: 'Autoplay',
    stop: 'Stop autoplay',
    speed: 'Autoplay speed',
    slow: 'Slow',
    normal: 'Normal',
    fast: 'Fast',
    fastest: 'Fastest',
    share: 'Share',
    replay: 'Replay',
    retry: 'Try again',
    merge: 'Rule',
    chain: 'Chain',
    classic: 'Classic',
    size: 'Board size',
    target: 'Reach',
    chainRule: `Merges chain: ${line} becomes 16 in one move.`,
    classicRule: `Tiles merge once a move: ${line} becomes 4\u00a04\u00a08.`,
    again: 'Show the example again',
  },

  share: {
    game: 'This game',
    gameHelp: 'Every move is in the link, to watch or to play on from.',
    challenge: 'Challenge a friend',
    challengeHelp: 'They get the same start and the same luck, and try to beat your score.',
    copy: 'Copy link',
  },

  challenge: {
    open: 'You have the same start as your friend.',
    behind: (score: string) => `The score to beat is ${score}.`,
    ahead: (score: string) => `You have beaten ${score}!`,
    untouched: 'Your own game is untouched.',
  },

  sideGame: {
    note: 'Your own game is untouched. This one lasts as long as this tab: share it to keep it.',
  },

  daily: {
    about:
      'The same game for everyone, with no undo or hints. Merges chain: 2\u00a02\u00a04\u00a08 becomes 16.',
    result: (score: string) => `Your result: ${score}`,
    streak: (days: number) => `${days}-day streak`,
    copy: 'Copy result',
    today: 'Play today’s game',
    resultLines: ({
      day,
      score,
      tile,
      moves,
      attempt,
    }: Figures<'day' | 'score' | 'tile' | 'moves' | 'attempt'>) =>
      `2048 daily ${day}\nScore ${score} · tile ${tile} · ${moves} moves · try ${attempt}`,
  },

  replay: {
    play: 'Play',
    pause: 'Pause',
    first: 'First move',
    back: 'Step back',
    forward: 'Step forward',
    last: 'Last move',
    speed: 'Speed',
    move: 'Move',
    place: (move: string, moves: string) => `Move ${move} of ${moves}`,
    score: 'Score',
    tile: 'Largest tile',
    plot: (score: string, tile: number) =>
      `Score and largest tile over the moves. They reach ${score} and ${tile}.`,
    playOn: 'Play on from here',
    assisted: 'with the solver',
    undos: (count: number) => (count === 1 ? '1 undo' : `${count} undos`),
  },

  help: {
    goal: 'Each move pushes all the tiles toward one wall, and equal neighbours merge into their sum. Then a new tile appears. Reach the target tile, 2048 on a 4×4 board, before you run out of moves.',
    chain: 'A merged tile can merge again in the same move. Every merge scores 4.',
    classic: 'A tile merges at most once in a move. A merge scores the tile that it makes.',
    move: 'Move both left',
    reset: 'Take it back',
    controls: 'Controls',
    rows: [
      ['Move', 'Swipe, or use the arrow keys, WASD or HJKL.'],
      ['Undo, redo', 'U or Z undoes a move. R or Y redoes it.'],
      [
        'Hint, autoplay',
        'The bulb shows a good move, and the triangle plays for you. After either, the game sets no best score.',
      ],
      [
        'Replay',
        'The clock opens your game move by move. The left and right arrow keys step through it.',
      ],
    ],
    privacy:
      'Your games stay in this browser, and the site works offline after the first visit. 2048 was created by Gabriele Cirulli.',
  },

  stats: {
    games: 'Games',
    wins: 'Wins',
    best: 'Best score',
    chart: 'Games by largest tile',
    alone: 'On your own',
    assisted: 'With the solver',
    ofWhich: (games: number) => `, ${games} with the solver`,
    none: 'No games in this mode yet.',
    play: 'Play this mode',
    counting:
      'A game counts once, from its first move. After a hint or autoplay it earns no win and no best score.',
    days: 'Days',
    streak: 'Streak',
    unavailable: 'This browser is not storing anything, so these figures end with the page.',
    unreadable: 'Earlier statistics could not be read. They are kept, and counting began again.',
    newer: 'Earlier statistics need a newer version. They are kept, and counting began again.',
  },

  setup: {
    palette: 'Pick a tile, then tap cells',
    erase: 'Erase',
    cells: 'Cells',
    cell: (row: number, column: number, value: number) =>
      `Row ${row}, column ${column}: ${value || 'empty'}`,
    typed: 'Or paste a position',
    problem: (error: TextError) => error.message,
    play: 'Play it',
    best: 'Best move',
    clear: 'Clear',
    thinking: 'Thinking…',
    answer: (direction: string) => `Best move: ${direction}`,
    stuck: 'No move is possible here.',
  },

  embed: {
    title: 'Put 2048 on your page',
    lead: 'One React component, with keys, swipes and undo built in. Change anything below, then copy the code for exactly that.',
    playground: 'Playground',
    copy: 'Copy code',
    reset: 'Reset',
    groups: 'Options',
    game: 'Game',
    behaviour: 'Behaviour',
    look: 'Look',
    rows: 'Rows',
    columns: 'Columns',
    target: 'Target',
    none: 'None',
    seed: 'Seed',
    random: 'Random',
    keyboard: 'Takes keys',
    keyboards: { focus: 'When focused', page: 'Anywhere', off: 'Never' },
    durationMs: 'Animation',
    swipe: 'Swipes',
    undo: 'Undo',
    arrows: 'Arrow buttons',
    readOnly: 'Read-only',
    theme: 'Theme',
    themes: { inherit: 'Page', system: 'System', light: 'Light', dark: 'Dark' },
    language: 'Language',
    width: 'Width',
    radius: 'Corners',
    colours: {
      accent: 'Accent',
      board: 'Board',
      cell: 'Cells',
      panel: 'Panels',
      'tile-2': 'Tile 2',
      'tile-4': 'Tile 4',
    },
    examples: 'Examples',
    race: [
      'Two boards, one seed',
      'Both players get the same luck. The left one plays with WASD and the right one with the arrows, once either board has the focus.',
    ],
    layout: [
      'Your own layout',
      'The parts go wherever you put them, and useGame gives you the state.',
    ],
    faces: ['Custom tile faces', 'Draw anything on a tile. It is still coloured and animated.'],
    reducer: [
      'The bare reducer',
      'The core has no view and no dependencies. It fits useReducer as it is.',
    ],
  },
};

/** The site's wording. The compiler holds every other language to the shape of the English. */
export type Locale = typeof en;
