import type { TextError } from '@2048/core';
import { english } from '@2048/react';

/** Numbers that are already written out for the reader. */
type Figures<Name extends string> = Readonly<Record<Name, string>>;

type ChallengeFigures = Figures<'best' | 'toBeat' | 'gap'>;
type AnswerFigures = Figures<'answer' | 'challenge'>;

// A line of tiles must not wrap.
const line = '2\u00a02\u00a04\u00a08';

interface Tally {
  blunders: number;
  mistakes: number;
  moves: number;
}

interface MoveNames {
  played: string;
  best: string;
}

interface Slip extends MoveNames {
  verdict: string;
}

/** The played move has none if the end is certain, and the best one if there is no risk. */
interface Risks {
  played: string | undefined;
  best: string | undefined;
}

/** Empty for none. */
function counted(count: number, thing: string): string {
  if (count === 0) return '';
  return count === 1 ? `1 ${thing}` : `${count.toLocaleString('en')} ${thing}s`;
}

function slipsIn({ blunders, mistakes, moves }: Tally, none: string): string {
  const slips = [counted(blunders, 'blunder'), counted(mistakes, 'mistake')].filter(Boolean);
  return `${slips.join(', ') || none} in ${counted(moves, 'move')}`;
}

const moves = (count: number): string => (count === 1 ? '1 move' : `${count} moves`);

/** It wraps as a whole. */
const within = (limit: number | undefined): string =>
  limit ? ` in\u00a0${moves(limit).replace(' ', '\u00a0')}` : '';

type ImportCounts = Readonly<Record<'games' | 'displaced' | 'items' | 'damaged', number>>;

export const en = {
  game: english,

  screens: {
    '': 'Play',
    daily: 'Daily game',
    puzzles: 'Puzzles',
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
    animation: 'Animation',
    animations: { off: 'Off', slow: 'Slow', normal: 'Normal', fast: 'Fast' },
    sound: 'Sound',
    letterKeys: 'Play with the letter keys too',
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
    damaged:
      'It is damaged: some of its characters were changed or lost, as when a chat app takes them for formatting. Ask for it to be sent again, by email or as code.',
    problems: {
      truncated: 'It is cut short: its end is missing. Copy the whole link and try again.',
      'newer-version':
        'It was made by a newer version of this site. Close all of the site’s tabs to update, then open it again.',
      'not-a-save': 'It does not hold a game.',
      'too-long': 'It is too long to be a game.',
      unknown: 'This site has no such page. The link may be mistyped, or from a newer version.',
      'bad-date': 'Its date is not a real one. A date looks like 2026-12-31.',
      'future-date': 'That day has not begun anywhere yet.',
      'no-move': 'It holds a position where no move is possible.',
    },
    untouched: 'Your own game is as you left it.',
    play: 'Go to my game',
    daily: 'Play today’s game',
  },

  play: {
    goal: 'Merge your way to ',
    reach: (target: number) => `Reach ${target}. `,
    byTouch: 'Swipe to move.',
    byKeys: (letters: string) => `Move with the arrow keys or ${letters}.`,
    byArrows: 'Move with the arrow keys.',
    moves: 'Moves',
    helped: 'With help: sets no best score',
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

  solver: {
    cost: 'After a hint or autoplay, this game is marked “with help”. It then sets no best score, and its score cannot win or set a challenge.',
    sharedCost:
      'After a hint or autoplay, this game is marked “with help”. It comes from a daily game, so your tries at that day are marked too.',
    accept: { hint: 'Show the hint', autoplay: 'Start autoplay' },
    decline: 'Not now',
    failed: 'The solver could not be loaded. Check your connection, then try again.',
  },

  share: {
    game: 'This game',
    gameHelp: 'Every move is in the link, to watch or to play on from.',
    challenge: 'Challenge a friend',
    answer: 'Answer the challenge',
    score: (score: string) =>
      `They get the same start and the same luck, and must beat your ${score}.`,
    bestTry: (score: string) =>
      `They get the same start and the same luck, and must beat your best try, ${score}.`,
    bothScores: (best: string, toBeat: string) =>
      `They see the result: your best try, ${best}, against ${toBeat}.`,
    tooLong: (length: string, limit: string) =>
      `At ${length} characters, this is too long for some chat apps, which stop at ${limit}. Send it by email, or in a text file.`,
    noScore: 'They get the same start and the same luck. You have no score to send yet.',
    helped: 'They get the same start and the same luck. This game had help, so no score is sent.',
    result: 'Your result',
    resultHelp: 'Your best finished try, with its last board in coloured squares.',
    copy: 'Copy link',
    copyResult: 'Copy text',
  },

  challenge: {
    open: 'You have the same start as your friend.',
    toBeat: (score: string) => `The score to beat is ${score}.`,
    won: ({ best, toBeat }: ChallengeFigures) => `You have beaten ${toBeat} with ${best}!`,
    tied: ({ toBeat }: ChallengeFigures) => `A tie: you both have ${toBeat}.`,
    lost: ({ gap, toBeat }: ChallengeFigures) => `${toBeat} stands: your best try is ${gap} short.`,
    challengeWins: ({ challenge, answer }: AnswerFigures) =>
      `The challenger wins: ${challenge} against the answer’s ${answer}.`,
    answerWins: ({ challenge, answer }: AnswerFigures) =>
      `The answer wins: ${answer} against the challenger’s ${challenge}.`,
    answerTies: ({ answer }: AnswerFigures) => `A tie: both sides scored ${answer}.`,
    rematch: (top: string) => `For another round, top ${top} and share it.`,
    sameLuck: 'The same start and luck',
    passed: 'You are ahead.',
    answer: 'Share sends your best try as the answer.',
    untouched: 'Your own game is untouched.',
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
    tryAgain: 'Try again from here',
    retake: 'Retake the last move',
    chance: 'Chance to win',
    offer: 'Where could it have gone better?',
    assisted: 'with help',
    undos: (count: number) => (count === 1 ? '1 undo' : `${count} undos`),
  },

  help: {
    goal: 'Each move pushes all the tiles toward one wall, and equal neighbours merge into their sum. Then a new tile appears. Reach the target tile, 2048 on a 4×4 board, before you run out of moves.',
    chain: 'A merged tile can merge again in the same move. Every merge scores 4.',
    classic: 'A tile merges at most once in a move. A merge scores the tile that it makes.',
    move: 'Move both left',
    reset: 'Take it back',
    controls: 'Controls',
    rows: {
      move: {
        title: 'Move',
        about:
          'Swipe anywhere, or use the arrow keys. The keys where a US keyboard has WASD or HJKL work too.',
      },
      undo: {
        title: 'Undo, redo',
        about:
          'The curved arrows take a move back and play it again. So do Ctrl+Z and Ctrl+Shift+Z (Cmd on a Mac), or the keys where a US keyboard has U and R.',
      },
      solver: {
        title: 'Hint, autoplay',
        about:
          'The bulb shows a good move, and the triangle plays for you at the speed you choose, until you press it again or Escape. After either, the game is marked and sets no best score.',
      },
      restart: {
        title: 'New game',
        about:
          'It asks before it gives up a game under way, and a clock button brings that game back until the next game’s tenth move. Past games are kept under Statistics.',
      },
      mode: {
        title: 'Rule and size',
        about:
          'Chain and Classic switch the rule, and the 4×4 button picks a board from 3×3 to 8×8. Each keeps its own game and best score.',
      },
      replay: {
        title: 'Replay, review',
        about:
          'The film strip opens your game move by move: Space plays it, and the left and right arrow keys step. Review marks your mistakes and shows the better moves.',
      },
      share: {
        title: 'Share',
        about:
          'Copy a link to this game, or challenge a friend to beat your score from the same start with the same luck.',
      },
      menu: {
        title: 'Menu',
        about:
          'Pick the theme, the language and the animation’s speed, turn sound on, or turn the letter keys off.',
      },
    },
    privacy:
      'Your games stay in this browser, and the site works offline after the first visit. 2048 was created by Gabriele Cirulli.',
  },

  crash: {
    title: 'Something went wrong',
    about: 'This screen stopped working. What was saved is still there.',
    retry: 'Try again',
    home: 'Reload my game',
  },

  setup: {
    palette: 'Pick a tile, then tap cells',
    erase: 'Erase',
    cell: (row: number, column: number, value: number) =>
      `Row ${row}, column ${column}: ${value || 'empty'}`,
    typed: 'Or paste a position, or a link to a game',
    problem: (error: TextError) => error.message,
    play: 'Play it',
    best: 'Best move',
    clear: 'Clear',
    undo: 'Undo',
    thinking: 'Thinking…',
    answer: {
      chain: (direction: string) => `Best move under the chain rule: ${direction}`,
      classic: (direction: string) => `Best move under the classic rule: ${direction}`,
    },
    blocked: 'Blocked',
    chances: (target: number) => `The chance of reaching ${target} with perfect play.`,
    safety: 'How safe each move is, from 0 to 1. It is not a chance of winning.',
    stuck: 'No move is possible here.',
    cost: 'This position comes from a daily game. The answer marks your tries at that day “with help”.',
    accept: 'Show the best move',
  },

  review: {
    working: (percent: number) => (percent ? `Reviewing… ${percent}%` : 'Reviewing…'),
    summary: (tally: Tally) => slipsIn(tally, 'No clear mistake'),
    praise: (tally: Tally) => `Well played: ${slipsIn(tally, 'no mistakes')}!`,
    agreement: (percent: number) => `${percent}% of moves match the solver`,
    noMoves: 'This game has no moves yet',
    unjudged: 'Mistakes cannot be told reliably on this board.',
    failed: 'The solver could not be loaded.',
    retry: 'Retry',
    step: 'Step back to see each move’s verdict.',
    next: 'Next mistake',
    turningPoint: (move: string) => `Turning point: move ${move}`,
    costliest: (move: string) => `Costliest: move ${move}`,
    why: 'Why?',
    compare: 'Compare',
    hide: 'Hide',
    before: 'Before',
    played: 'Played',
    better: 'Better',
    solver: 'Solver',
    after: (label: string, direction: string) => `${label}: ${direction}`,
    movesLeft: (count: number) => `${counted(count, 'move') || 'no moves'} left`,
    forced: ({ played }: MoveNames) => `${played} was the only move.`,
    best: ({ played }: MoveNames) => `${played} was the best move.`,
    good: ({ played, best }: MoveNames) => `${played} was fine. The solver picks ${best}.`,
    agrees: ({ played }: MoveNames) => `${played} was played. The solver picks it too.`,
    differs: ({ played, best }: MoveNames) => `${played} was played. The solver picks ${best}.`,
    won: ({ played }: MoveNames) => `${played} won the game.`,
    missedWin: ({ played, best }: MoveNames) => `${played} missed a win with ${best}.`,
    slips: { mistake: 'Mistake', blunder: 'Blunder' },
    gamesLost: ({ verdict, played, best }: Slip, games: number) =>
      `${verdict}: ${played} loses about ${games} more games in 100 than ${best}.`,
    chanceLost: ({ verdict, played, best }: Slip, left: string, offered: string) =>
      `${verdict}: the chance to win is ${left} after ${played}, ${offered} after ${best}.`,
    reasons: {
      win: ({ played, best }: MoveNames) => `${best} wins the game at once. ${played} does not.`,
      end({ played, best }: MoveNames, turns: number, risks: Risks) {
        const [tiles, ends, is, they] =
          turns === 1
            ? ['the new tile', 'ends', 'is', 'it']
            : [`the next ${turns} tiles`, 'end', 'are', 'they'];
        const fate = risks.played
          ? `${ends} the game ${risks.played} of the time`
          : `${is} sure to end the game`;
        return `After ${played}, ${tiles} ${fate}. After ${best}, ${risks.best ?? `${they} cannot`}.`;
      },
      corner: ({ played, best }: MoveNames, tile: number) =>
        `${played} pulls the largest tile, ${tile}, out of its corner. ${best} keeps it there.`,
      wall: ({ played, best }: MoveNames, tile: number) =>
        `${played} pulls the largest tile, ${tile}, into the middle. ${best} keeps it at the edge.`,
      merge: ({ played, best }: MoveNames, tile: number) =>
        `${best} makes a new ${tile}. ${played} does not, and leaves none ready to make.`,
      room: ({ played, best }: MoveNames, playedCells: number, bestCells: number) =>
        `${played} leaves only ${counted(playedCells, 'empty cell')}. ${best} leaves ${bestCells}.`,
      none: 'No simple reason shows here. The solver finds the difference by looking ahead.',
      noFault: 'Below are the boards after each move, before the new tile.',
    },
    underWay: {
      title: 'Your daily game is under way',
      cost: 'A review now would show you the solver’s moves, so it marks this try and the day’s later ones “with help”. Once the try is over, a review marks nothing.',
      finish: 'Finish it first',
      accept: 'Review anyway',
    },
  },

  puzzle: {
    /** The goal stands between the two. */
    make: (limit: number | undefined) => ({ before: 'Make ', after: within(limit) }),
    score: (limit: number | undefined) => ({ before: 'Score ', after: within(limit) }),
    orMake: (tile: number) => `Or make ${tile}. `,
    outlooks: {
      pending: 'Each new tile lands where it hurts most.',
      sure: 'Each new tile lands where it hurts most. You can win all the same.',
      hopeless: 'This one has no sure win: the worst new tiles always stop you.',
      open: 'Too open to tell if a win is sure. The new tiles play against you.',
    },
    withLuck: 'Use random tiles',
    undone: (count: number) =>
      `The win had slipped away, so the hint took back ${moves(count)}. From here it is sure.`,
    solution: 'Solution',
    stop: 'Stop',
    all: 'All puzzles',
    cheer: 'Solved!',
    solvedWithHelp: 'Solved with help',
    shown: 'That is the solution',
    feat: (count: number, chain: number) =>
      chain > 1 ? `In ${moves(count)}, with a chain of ${chain} merges` : `In ${moves(count)}`,
  },

  puzzles: {
    about: 'Each has a sure win, wherever the new tiles land, and only one first move finds it.',
    count: (solved: number, all: number) => `${solved} of ${all} solved`,
    results: { unaided: 'Solved', helped: 'Solved with help' },
    length: moves,
    name: (number: number) => `Puzzle ${number}`,
    entry: (number: number, result: string | undefined) =>
      result ? `Puzzle ${number}: ${result}` : `Puzzle ${number}`,
    play: (number: number) => `Play puzzle ${number}`,
    next: 'Next puzzle',
    makeOwn: 'Make your own',
    linked: 'A shared puzzle',
    notSaved: 'Your progress is not being saved in this browser.',
    missing: 'No such puzzle',
    range: (last: number) => `The puzzles are numbered from 1 to ${last}.`,
    noGoal: 'This link holds a position with no goal to reach.',
    alreadyMet: 'This link holds a position that has reached its goal already.',
    /** For puzzles 1, 2 and so on. */
    lessons: [
      'Equal tiles merge, and merge again: 8\u00a04\u00a04 becomes 16 in one move. Push toward the 8.',
      'A chain runs on for as long as its new tile meets an equal one.',
      'Of three equal tiles, the two nearest the wall merge. So the side you push to matters.',
      'First line the tiles up, then set off the chain. In between, a new tile lands where it hurts most.',
      'The right move may merge nothing at all.',
      'No tile enters or crosses a hatched cell. Tiles stop at it as at a wall.',
    ],
  },

  maker: {
    obstacle: 'Obstacle',
    obstacleAt: (row: number, column: number) => `Row ${row}, column ${column}: obstacle`,
    rule: 'Rule',
    target: 'Goal tile',
    targetScore: 'or score',
    moveLimit: 'Moves',
    none: 'None',
    pastedRules: 'New tiles and points follow the pasted game, until you press Clear.',
    problems: {
      split: 'That would cut the board in two. Free cells must all be joined.',
      cramped: 'That would leave too few free cells. A level needs three.',
      'bad-number': 'Write a whole number of up to 15 digits, or leave it empty.',
    },
    verdicts: {
      stuck: 'A puzzle needs a move to start with.',
      'no-goal': 'Set a tile or a score as the goal.',
      met: 'The goal is met already. Set a higher one for a puzzle.',
      withheld: 'This is from a daily game. Best move tells if a win is forced.',
      searching: 'Looking for a forced win…',
      'too-open': 'Too open to tell if a win is forced. Try fewer moves or free cells.',
      failed: 'The search for a forced win failed. Reload to try again.',
    },
    win: (rule: string, count: number, firstMoves: number) =>
      `${rule} rule: a forced win in ${moves(count)}, with ${firstMoves === 1 ? 'one way' : `${firstMoves} ways`} to start.`,
    noWin: (rule: string, count: number) => `${rule} rule: no forced win in ${moves(count)}.`,
    noShortWin: (rule: string, count: number) =>
      `${rule} rule: no forced win in the ${moves(count)} searched.`,
    winsIn: (count: number) => `Wins in ${count}`,
    notIn: (count: number) => `Not in ${count}`,
    proof: 'Proven, wherever the new tiles land.',
    inTime: 'An estimate of the chance of meeting the goal in time.',
    share: 'Share',
    shareTitle: 'Share it as a puzzle',
    link: 'Link to the puzzle',
    shareProven: 'Your friend plays against the worst new tiles, and can still force a win.',
    shareUnproven:
      'Your friend plays against the worst new tiles. No win is proven, so there may be none.',
    tryIt: 'Try it yourself',
  },

  ending: {
    score: 'Score',
    tile: 'Largest tile',
    moves: 'Moves',
    chain: 'Longest chain',
    merges: 'Most merges',
    bestScore: {
      beaten: 'New best score!',
      level: 'Level with your best score',
      short: (gap: string) => `${gap} short of your best score`,
    },
    bestTry: {
      beaten: 'Your best try so far!',
      level: 'Level with your best try',
      short: (gap: string) => `${gap} short of your best try`,
    },
    helped: 'Played with help. ',
    review: 'Review',
    answer: 'Answer',
    showBoard: 'Show the board',
  },

  sideGame: {
    apart: 'Apart from your own game',
    note: 'If you leave, this game is kept with your past games.',
  },

  daily: {
    about: `The same game for everyone, with no undo or hints. Merges chain: ${line} becomes 16.`,
    result: (score: string) => `Your result: ${score}`,
    attempt: (attempt: number) => `From try ${attempt}`,
    helpedResult: 'Played with help',
    streak: (days: number) => `${days}-day streak`,
    noStreak: 'No streak yet',
    brokenStreak: 'Start a new streak',
    copy: 'Copy result',
    today: 'Play today’s game',
    resultTitle: (day: string) => `2048 daily ${day}`,
    resultFigures: ({
      score,
      tile,
      moves,
      attempt,
    }: Figures<'score' | 'tile' | 'moves' | 'attempt'>) =>
      `Score ${score} · tile ${tile} · ${moves} moves · try ${attempt}`,
    helped: 'with help',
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
    unavailable: 'This browser’s storage is blocked or full, so your games may not be kept.',
    unreadable: 'Some stored data could not be read. It is kept, but not counted here.',
    newer: 'Some stored data needs a newer version. It is kept, but not counted here.',
  },

  past: {
    title: 'Past games',
    none: 'Every game that you finish or give up is kept here.',
    noneInMode: 'No past games in this mode.',
    scope: 'Games shown',
    all: 'All',
    order: 'Order',
    latest: 'Latest',
    highest: 'Top score',
    pages: { first: 'First page', back: 'Previous page', forward: 'Next page', last: 'Last page' },
    range: ({ first, last, all }: Figures<'first' | 'last' | 'all'>) =>
      `${first}–${last} of ${all}`,
    tile: 'Largest tile',
    points: (score: string) => `${score} points`,
    moves: (moves: number) => counted(moves, 'move'),
    helped: 'with help',
    beforeHelp: (score: string) => `${score} points before help`,
    outcomes: {
      won: 'Won',
      lost: 'Lost',
      givenUp: 'Given up',
      displaced: 'Displaced',
      unfinished: 'Unfinished',
    },
    playOn: 'Play on',
    delete: 'Delete',
    deleted: 'Deleted',
    undelete: 'Bring it back',
  },

  backup: {
    title: 'Your data',
    about:
      'One file holds your games, statistics and settings. Importing it adds what is new, and takes you to where you last played.',
    export: 'Export',
    import: 'Import',
    working: 'Working…',
    exported: (name: string) => `Exported as ${name}.`,
    exportedInPart: (name: string) => `Exported as ${name}, but some games may be missing from it.`,
    imported({ games, displaced, items, damaged }: ImportCounts) {
      const sentences = [
        games > 0 && `Added or updated ${counted(games, 'game')}.`,
        items > 0 && 'Statistics and other saved data were merged in.',
        displaced > 0 &&
          `${counted(displaced, 'game')} under way here went to Past games, as the file has a later one.`,
        games + displaced + items === 0 && 'The file holds nothing new.',
        damaged > 0 && `${counted(damaged, 'damaged item')} in it had to be left out.`,
      ];
      return sentences.filter(Boolean).join(' ');
    },
    problems: {
      empty: 'That file is empty. Nothing was changed.',
      unreadable: 'The browser could not read that file. Nothing was changed.',
      foreign: 'That is not a file as this site exports it. Nothing was changed.',
      damaged: 'That file is damaged or cut short. Export it again. Nothing was changed.',
      newer:
        'That file is from a newer version of this site. Close all of the site’s tabs to update, then try again.',
    },
    tooLarge: (megabytes: number) => `That file is over ${megabytes} MB. Nothing was changed.`,
    full: 'The import stopped: this browser’s storage is full or blocked. It is safe to import the file again.',
    failed: 'That did not work. Reload the page and try again.',
    persist: 'Ask the browser to keep it',
    persistence: {
      unasked:
        'Your data is stored only in this browser, which may clear it when space is short or after a long absence.',
      refused:
        'The browser made no promise, and may still clear your data. Export it now and then.',
      safari:
        'Safari may clear your data after a week without a visit. It keeps that of a site on the Home Screen or in the Dock: export your data here, add the site, and import it there.',
      granted:
        'The browser has agreed to keep your data. Clearing this site’s data still removes it.',
    },
  },

  embed: {
    title: 'Put 2048 on your page',
    lead: 'One React component or one script tag, with keys, swipes and undo built in. Change anything, then copy the code.',
    format: 'Kind of code',
    formats: { react: 'React', script: 'Script tag' },
    copyLink: 'Copy link',
    refused: (parts: string) =>
      `These parts of the link are not options, and were left out: ${parts}`,
    install: {
      download: (file: string) => `Download ${file}`,
      react: {
        title: 'Install it in a React app',
        lead: 'For React 18 or 19. The packages are on no registry: put these two files in a folder named vendor in your project, and commit it.',
        fetch: 'Or fetch them, in your project',
        install: 'Then install them',
        last: 'Save the code above as a file, and render MyGame.',
      },
      script: {
        title: 'Install it on any page',
        lead: 'The script needs no React and no bundler, and fetches nothing. Save it beside your page.',
        fetch: 'Or fetch it, in your page’s folder',
        last: 'Then paste the code above into your page.',
      },
    },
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
    palette: 'Colours',
    palettes: { standard: 'Standard', warm: 'Warm' },
    width: 'Max. width',
    radius: 'Corners',
    colours: {
      accent: 'Accent',
      board: 'Board',
      cell: 'Cells',
      panel: 'Panels',
      'tile-2': 'Tile 2',
      'tile-4': 'Tile 4',
    },
    examples: 'Examples in React',
    powerUps: {
      title: 'Power-ups',
      about:
        'The board picks cells, and an edit smashes a tile or swaps two. It can even rescue a lost game.',
      words: { hammer: 'Hammer', swap: 'Swap', pick: 'Pick a tile.', other: 'Pick another.' },
    },
    timed: {
      title: 'Against the clock',
      about:
        'You have 30 seconds from the first move. Then the game is disabled, and the overlay opens.',
      words: { seconds: 'Seconds', timeUp: 'Time is up!', again: 'Play again' },
    },
    winScreen: {
      title: 'Your own win screen',
      about: 'Move left to win. The overlay shows your content, and keeps its place and its fade.',
      words: { title: 'Your coffee is on us', code: 'Show this code:', again: 'Play again' },
    },
    race: {
      title: 'Two boards, one seed',
      about:
        'Both players get the same luck. Once either board has the focus, the right one plays with the arrows, and the left one with the keys where a US keyboard has WASD.',
    },
    faces: {
      title: 'Custom tile faces',
      about: 'Draw anything on a tile. It is still coloured and animated.',
    },
  },
};

/** The site's wording. The compiler holds every other language to the shape of the English. */
export type Locale = typeof en;
