// The wording of the screens that show records.

type Figures<Name extends string> = Readonly<Record<Name, string>>;

type ImportCounts = Readonly<Record<'games' | 'displaced' | 'items' | 'damaged', number>>;

/** Empty for none. */
function counted(count: number, thing: string): string {
  if (count === 0) return '';
  return count === 1 ? `1 ${thing}` : `${count.toLocaleString('en')} ${thing}s`;
}

// A line of tiles must not wrap.
const line = '2\u00a02\u00a04\u00a08';

export const recordsEn = {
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
};

export const recordsZh: typeof recordsEn = {
  ending: {
    score: '得分',
    tile: '最大方块',
    moves: '步数',
    chain: '最长连锁',
    merges: '单步最多合并',
    bestScore: {
      beaten: '刷新最高分！',
      level: '追平了你的最高分',
      short: (gap) => `距你的最高分还差 ${gap} 分`,
    },
    bestTry: {
      beaten: '目前最好的一次！',
      level: '追平了你最好的一次',
      short: (gap) => `距你最好的一次还差 ${gap} 分`,
    },
    helped: '这一局用过提示。',
    review: '复盘',
    answer: '回应挑战',
    showBoard: '查看棋盘',
  },

  sideGame: {
    apart: '独立于你自己的对局',
    note: '离开后，这一局会保存在过往对局中。',
  },

  daily: {
    about: `人人同一局，不能撤销，没有提示。连锁合并：${line} 一步变成 16。`,
    result: (score) => `你的成绩：${score}`,
    attempt: (attempt) => `来自第 ${attempt} 次尝试`,
    helpedResult: '用过提示',
    streak: (days) => `已连续 ${days} 天`,
    noStreak: '还没有连续纪录',
    brokenStreak: '重新开始连续纪录',
    copy: '复制成绩',
    today: '玩今日一局',
    resultTitle: (day) => `2048 每日一局 ${day}`,
    resultFigures: ({ score, tile, moves, attempt }) =>
      `得分 ${score} · 最大方块 ${tile} · ${moves} 步 · 第 ${attempt} 次尝试`,
    helped: '用过提示',
  },

  stats: {
    games: '局数',
    wins: '获胜',
    best: '最高分',
    chart: '各局的最大方块',
    alone: '独立完成',
    assisted: '用过提示',
    ofWhich: (games) => `，其中 ${games} 局用过提示`,
    none: '这个模式还没有对局。',
    play: '玩这个模式',
    counting: '每局从第一步起计入，且只计一次。用过提示或自动玩之后，不再计入获胜和最高分。',
    days: '天数',
    streak: '连续天数',
    unavailable: '浏览器的存储已满或被禁用，你的对局可能无法保存。',
    unreadable: '部分数据无法读取，已原样保留，但未计入统计。',
    newer: '部分数据需要更新的版本才能读取，已原样保留，但未计入统计。',
  },

  past: {
    title: '过往对局',
    none: '每一局结束或放弃后，都会保存在这里。',
    noneInMode: '这个模式还没有过往对局。',
    scope: '显示范围',
    all: '全部',
    order: '排序',
    latest: '最近',
    highest: '高分',
    pages: { first: '第一页', back: '上一页', forward: '下一页', last: '最后一页' },
    range: ({ first, last, all }) => `${first}–${last}，共 ${all} 局`,
    tile: '最大方块',
    points: (score) => `${score} 分`,
    moves: (moves) => `${moves} 步`,
    helped: '用过提示',
    beforeHelp: (score) => `用提示前 ${score} 分`,
    outcomes: {
      won: '获胜',
      lost: '无路可走',
      givenUp: '已放弃',
      displaced: '被替换',
      unfinished: '未完成',
    },
    playOn: '接着玩',
    delete: '删除',
    deleted: '已删除',
    undelete: '恢复',
  },

  backup: {
    title: '你的数据',
    about: '对局、统计和设置都在一个文件里。导入时会添加新内容，并回到你最近一次玩到的地方。',
    export: '导出',
    import: '导入',
    working: '处理中…',
    exported: (name) => `已导出为 ${name}。`,
    exportedInPart: (name) => `已导出为 ${name}，但其中可能缺少部分对局。`,
    imported({ games, displaced, items, damaged }) {
      const sentences = [
        games > 0 && `已添加或更新 ${games} 局。`,
        items > 0 && '统计等其他数据已合并进来。',
        displaced > 0 && `有 ${displaced} 局进行中的对局放进了“过往对局”，因为文件里有更近的一局。`,
        games + displaced + items === 0 && '文件里没有新内容。',
        damaged > 0 && `其中 ${damaged} 项已损坏，未能导入。`,
      ];
      return sentences.filter(Boolean).join('');
    },
    problems: {
      empty: '这个文件是空的。数据没有任何改动。',
      unreadable: '浏览器无法读取这个文件。数据没有任何改动。',
      foreign: '这不是本站导出的文件。数据没有任何改动。',
      damaged: '这个文件已损坏或不完整，请重新导出。数据没有任何改动。',
      newer: '这个文件来自本站的新版本。请关闭本站的所有标签页以完成更新，然后再试。',
    },
    tooLarge: (megabytes) => `这个文件超过了 ${megabytes} MB。数据没有任何改动。`,
    full: '导入中断了：浏览器的存储已满或被禁用。可以放心地再次导入这个文件。',
    failed: '操作没有成功。请重新加载页面后再试。',
    persist: '请浏览器长期保留',
    persistence: {
      unasked: '数据只保存在这个浏览器里。空间不足或长期不访问时，浏览器可能会清除它。',
      refused: '浏览器没有答应，仍可能清除你的数据。建议不时导出一份。',
      safari:
        '一周不访问，Safari 就可能清除你的数据；添加到主屏幕或程序坞的网站则不受影响。请先在这里导出数据，添加本站后再到那里导入。',
      granted: '浏览器已同意保留你的数据。手动清除本站数据时，它仍会被删除。',
    },
  },
};
