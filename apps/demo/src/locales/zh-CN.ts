import type { BoardErrorReason, TextError, TextErrorCode } from '@2048/core';
import { simplifiedChinese } from '@2048/react';
import type { Locale } from './en.js';

// A line of tiles must not wrap.
const line = '2\u00a02\u00a04\u00a08';

function chineseProblem({ code, reason, row = 0, column = 0 }: TextError): string {
  const inRow = `第 ${row + 1} 行`;
  const cell = `${inRow}第 ${column + 1} 列`;
  const byReason: Record<BoardErrorReason, string> = {
    exponents: '这些数字像是指数（1 表示 2，11 表示 2048）。请写方块本身的数值。',
    'hex-code': '这像是十六进制编码，各程序的格子顺序并不一致。请按行写出方块，例如 2 0 0 4。',
    'two-boards': '文字里似乎不止一个棋盘。请只留一个，各行之间不要夹别的内容。',
    'unclear-blanks': '分不清这些空白是空格子还是排版。请在每个空格子里写 0。',
    'unclear-row': '有一行分不清是棋盘的一排，还是表格线或多余的内容。请删掉它，或用 0 写全。',
    'unclear-order': '这段代码或各行的名称可能表示按列排列，或另一种顺序。请从上到下只写出各行。',
    brackets: '有括号没有配对，可能漏掉了格子。请复制完整的列表。',
    'original-save': '这份原版 2048 的存档不完整。请复制全部内容。',
  };
  const byCode: Record<TextErrorCode, string> = {
    'bad-cell': `${cell}不是有效的方块。请写 2、4、8 等，空格子写 0。`,
    ragged: `${inRow}的格数与第 1 行不同。空格子请写 0。`,
    ambiguous:
      '无法确定棋盘有几行几列。请只写各行，空格子写 0，或写成 [[2, 0, 0], [0, 4, 8]] 这样的列表。',
    'bad-size': '棋盘的行数和列数都必须在 2 到 8 之间。请把每一排写成单独的一行。',
    'too-long': '文字超过了 1 MB。请只粘贴棋盘。',
    'not-a-board': '没有找到棋盘。请每行写一排方块，例如 2 0 0 4。',
    'not-a-save': '文字里没有对局。',
    truncated: '这份对局不完整：末尾缺了一段。请复制完整的链接。',
    damaged: '这份对局已损坏：部分字符被改动了。',
    'newer-version': '这份对局来自本站的新版本。请关闭本站的所有标签页以完成更新。',
  };
  return reason ? byReason[reason] : byCode[code];
}

const steps = (limit: number | undefined): string => (limit ? `用 ${limit} 步` : '');

export const zhCN: Locale = {
  game: simplifiedChinese,

  screens: {
    '': '开始玩',
    daily: '每日一局',
    puzzles: '谜题',
    setup: '摆局面',
    stats: '统计',
    help: '玩法',
    embed: '嵌入',
    replay: '回放',
    review: '复盘',
    play: '临时对局',
    challenge: '挑战',
    unknown: '页面不存在',
  },

  menu: {
    menu: '菜单',
    theme: '主题',
    system: '跟随系统',
    light: '浅色',
    dark: '深色',
    language: '语言',
    animation: '动画',
    animations: { off: '关', slow: '慢', normal: '中', fast: '快' },
    sound: '声音',
    letterKeys: '也可用字母键操作',
    credit: '2048 由 Gabriele Cirulli 创作。',
  },

  dialog: { close: '关闭' },

  copying: { copied: '已复制', byHand: '浏览器不允许自动复制，请手动复制下面的文字。' },

  loading: { failed: '这部分未能加载，请检查网络连接。', reload: '重新加载', later: '暂不' },

  badLink: {
    title: '无法打开此链接',
    damaged:
      '链接已损坏：部分字符被改动或丢失了，可能是聊天软件把它们当成了排版符号。请让对方用邮件或代码格式重新发送。',
    problems: {
      truncated: '链接不完整：末尾缺了一段。请复制完整的链接后再试。',
      'newer-version': '链接来自本站的新版本。请关闭本站的所有标签页以完成更新，然后重新打开。',
      'not-a-save': '链接里没有对局。',
      'too-long': '链接过长，不是有效的对局。',
      unknown: '本站没有这个页面。链接可能有误，或来自更新的版本。',
      'bad-date': '链接中的日期无效。日期的格式应为 2026-12-31。',
      'future-date': '这一天还没有到来。',
      'no-move': '链接里的局面已经无路可走。',
    },
    untouched: '你自己的对局不受影响。',
    play: '回到我的对局',
    daily: '玩今日一局',
  },

  play: {
    goal: '一路合并，冲向 ',
    reach: (target) => `合成 ${target}。`,
    byTouch: '滑动屏幕即可移动。',
    byKeys: (letters) => `用方向键或 ${letters} 移动。`,
    byArrows: '用方向键移动。',
    moves: '步数',
    helped: '用过提示：不计入最高分',
    hint: '提示',
    autoplay: '自动玩',
    stop: '停止自动玩',
    speed: '自动玩的速度',
    slow: '慢',
    normal: '中',
    fast: '快',
    fastest: '最快',
    share: '分享',
    replay: '回放',
    retry: '再试一次',
    merge: '规则',
    chain: '连锁',
    classic: '经典',
    size: '棋盘大小',
    target: '目标',
    chainRule: `连锁合并：${line} 一步变成 16。`,
    classicRule: `每步只合并一次：${line} 变成 4\u00a04\u00a08。`,
    again: '重播示例',
  },

  solver: {
    cost: '使用提示或自动玩之后，这一局会标记为“用过提示”：不再计入最高分，得分也不能用来发起或赢得挑战。',
    sharedCost:
      '使用提示或自动玩之后，这一局会标记为“用过提示”。它来自每日一局，所以你在那一天的尝试也会被标记。',
    accept: { hint: '显示提示', autoplay: '开始自动玩' },
    decline: '暂不',
    failed: '求解器未能加载。请检查网络连接后再试。',
  },

  share: {
    game: '这一局',
    gameHelp: '链接里有每一步，可以观看，也可以接着玩。',
    challenge: '挑战朋友',
    answer: '回应挑战',
    score: (score) => `同样的开局和运气，看对方能否超过你的 ${score} 分。`,
    bestTry: (score) => `同样的开局和运气，看对方能否超过你最好的一次：${score} 分。`,
    bothScores: (best, toBeat) => `对方会看到结果：你最好的一次 ${best} 分，对 ${toBeat} 分。`,
    tooLong: (length, limit) =>
      `这段内容有 ${length} 个字符，而有些聊天软件最多只能发 ${limit} 个。请用邮件或文本文件发送。`,
    noScore: '对方会得到同样的开局和运气。你还没有可以发送的得分。',
    helped: '对方会得到同样的开局和运气。这一局用过提示，所以不附带得分。',
    result: '你的成绩',
    resultHelp: '你完成的最好一次，附有彩色方格画出的终局。',
    copy: '复制链接',
    copyResult: '复制文字',
  },

  challenge: {
    open: '你和朋友的开局完全相同。',
    toBeat: (score) => `要超越的得分是 ${score}。`,
    won: ({ best, toBeat }) => `你以 ${best} 分超越了 ${toBeat} 分！`,
    tied: ({ toBeat }) => `平局：双方都是 ${toBeat} 分。`,
    lost: ({ gap, toBeat }) => `未能超越 ${toBeat} 分：最好的一次还差 ${gap} 分。`,
    challengeWins: ({ challenge, answer }) =>
      `挑战方获胜：${challenge} 分对应战方的 ${answer} 分。`,
    answerWins: ({ challenge, answer }) => `应战方获胜：${answer} 分对挑战方的 ${challenge} 分。`,
    answerTies: ({ answer }) => `平局：双方都是 ${answer} 分。`,
    rematch: (top) => `想再比一轮？超过 ${top} 分后分享即可。`,
    sameLuck: '同样的开局和运气',
    passed: '你已领先。',
    answer: '点“分享”，用你最好的一次回应。',
    untouched: '你自己的对局不受影响。',
  },

  replay: {
    play: '播放',
    pause: '暂停',
    first: '回到开头',
    back: '上一步',
    forward: '下一步',
    last: '跳到结尾',
    speed: '速度',
    move: '步数',
    place: (move, moves) => `第 ${move} / ${moves} 步`,
    score: '得分',
    tile: '最大方块',
    plot: (score, tile) => `得分和最大方块随步数的变化，最终为 ${score} 和 ${tile}。`,
    playOn: '从这里接着玩',
    tryAgain: '从这里再试一次',
    retake: '重走最后一步',
    chance: '胜率',
    offer: '哪一步可以走得更好？',
    assisted: '用过提示',
    undos: (count) => `撤销 ${count} 次`,
  },

  help: {
    goal: '每走一步，所有方块都会滑向同一侧，相邻且相同的方块合并为两者之和，随后出现一个新方块。在无路可走之前合成目标方块即可获胜，4×4 棋盘的目标是 2048。',
    chain: '合并出的方块在同一步里还能继续合并。每次合并得 4 分。',
    classic: '每个方块一步最多合并一次。得分等于合并出的方块。',
    move: '一起向左移',
    reset: '还原',
    controls: '操作',
    rows: {
      move: {
        title: '移动',
        about: '在屏幕任意位置滑动，或使用方向键。美式键盘上 WASD、HJKL 所在的键也可以。',
      },
      undo: {
        title: '撤销、重做',
        about:
          '两个弯箭头按钮用来撤销和重做。也可以按 Ctrl+Z 和 Ctrl+Shift+Z（Mac 上用 Cmd），或美式键盘上 U 和 R 所在的键。',
      },
      solver: {
        title: '提示、自动玩',
        about:
          '灯泡按钮给出一步好棋，三角按钮按你选的速度替你玩，再按一次或按 Esc 停止。用过之后，这一局会被标记，不再计入最高分。',
      },
      restart: {
        title: '新游戏',
        about:
          '放弃进行中的对局前会先询问，新对局走到第十步之前还可以用时钟按钮找回。过往对局保存在“统计”里。',
      },
      mode: {
        title: '规则和大小',
        about:
          '“连锁”和“经典”切换规则，“4×4”按钮可选 3×3 到 8×8 的棋盘。每种模式都有自己的对局和最高分。',
      },
      replay: {
        title: '回放、复盘',
        about:
          '胶片按钮可以逐步回看这一局：空格键播放，左右方向键单步。“复盘”会标出失误，并给出更好的走法。',
      },
      share: {
        title: '分享',
        about: '复制这一局的链接，或者挑战朋友：同样的开局和运气，看谁得分更高。',
      },
      menu: { title: '菜单', about: '选择主题、语言和动画速度，打开声音，或关闭字母键。' },
    },
    privacy:
      '你的对局只保存在这个浏览器里，首次访问后即可离线游玩。2048 由 Gabriele Cirulli 创作。',
  },

  crash: {
    title: '出错了',
    about: '这个页面无法继续运行。已保存的内容都还在。',
    retry: '再试一次',
    home: '重新加载我的对局',
  },

  setup: {
    palette: '先选方块，再点格子',
    erase: '擦除',
    cell: (row, column, value) => `第 ${row} 行第 ${column} 列：${value || '空'}`,
    typed: '或粘贴一个局面，或对局的链接',
    problem: chineseProblem,
    play: '开始玩',
    best: '最佳走法',
    clear: '清空',
    undo: '撤销',
    thinking: '思考中…',
    answer: {
      chain: (direction) => `连锁规则下的最佳走法：${direction}`,
      classic: (direction) => `经典规则下的最佳走法：${direction}`,
    },
    blocked: '走不动',
    chances: (target) => `每步都走对时，合成 ${target} 的概率。`,
    safety: '每种走法的安全程度，从 0 到 1。它不是胜率。',
    stuck: '这个局面无路可走。',
    cost: '这个局面来自每日一局。查看答案后，你在那一天的尝试会标记为“用过提示”。',
    accept: '显示最佳走法',
  },

  review: {
    working: (percent) => (percent ? `正在复盘… ${percent}%` : '正在复盘…'),
    summary({ blunders, mistakes, moves }) {
      const slips = [
        blunders > 0 && `${blunders} 次严重失误`,
        mistakes > 0 && `${mistakes} 次失误`,
      ];
      return `${moves} 步：${slips.filter(Boolean).join('，') || '没有明显失误'}`;
    },
    praise: ({ mistakes, moves }) =>
      `漂亮！${moves} 步${mistakes ? `只有 ${mistakes} 次` : '没有一次'}失误。`,
    agreement: (percent) => `${percent}% 的走法与求解器一致`,
    noMoves: '这一局还没有走过一步',
    unjudged: '在这种棋盘上无法可靠地判断失误。',
    failed: '求解器未能加载。',
    retry: '重试',
    step: '往回走，查看每一步的评价。',
    next: '下一处失误',
    turningPoint: (move) => `转折点：第 ${move} 步`,
    costliest: (move) => `代价最大：第 ${move} 步`,
    why: '为什么？',
    compare: '对比',
    hide: '收起',
    before: '走之前',
    played: '实战',
    better: '更好',
    solver: '求解器',
    after: (label, direction) => `${label}：${direction}`,
    movesLeft: (count) => `剩余 ${count} 步`,
    forced: ({ played }) => `只能${played}。`,
    best: ({ played }) => `${played}是最佳走法。`,
    good: ({ played, best }) => `${played}也可以，求解器会${best}。`,
    agrees: ({ played }) => `实战${played}，求解器也会这样走。`,
    differs: ({ played, best }) => `实战${played}，求解器会${best}。`,
    won: ({ played }) => `${played}赢下了这一局。`,
    missedWin: ({ played, best }) => `实战${played}，错过了${best}直接获胜的机会。`,
    slips: { mistake: '失误', blunder: '严重失误' },
    gamesLost: ({ verdict, played, best }, games) =>
      `${verdict}：每 100 局里，${played}比${best}大约多输 ${games} 局。`,
    chanceLost: ({ verdict, played, best }, left, offered) =>
      `${verdict}：${played}的胜率是 ${left}，${best}是 ${offered}。`,
    reasons: {
      win: ({ played, best }) => `${best}可以直接获胜，${played}不能。`,
      end({ played, best }, turns, risks) {
        const subject = turns === 1 ? '新方块' : `接下来的 ${turns} 个新方块`;
        const odds = risks.played ? `有 ${risks.played} 的可能` : '一定会';
        const other = risks.best ? `是 ${risks.best}` : '不会';
        return `${played}之后，${subject}${odds}让这一局结束；${best}则${other}。`;
      },
      corner: ({ played, best }, tile) =>
        `${played}让最大的方块 ${tile} 离开了角落，${best}能把它留在角上。`,
      wall: ({ played, best }, tile) =>
        `${played}让最大的方块 ${tile} 离开了边缘，${best}能让它靠着边。`,
      merge: ({ played, best }, tile) =>
        `${best}能合出一个 ${tile}；${played}合不出，也没有留下现成的机会。`,
      room: ({ played, best }, playedCells, bestCells) =>
        `${played}之后只剩 ${playedCells} 个空格，${best}则有 ${bestCells} 个。`,
      none: '这里看不出简单的原因，差别是求解器往后推算出来的。',
      noFault: '下面是两种走法之后、新方块出现之前的棋盘。',
    },
    underWay: {
      title: '你的每日一局还没结束',
      cost: '现在复盘会看到求解器的走法，所以这一次和当天之后的尝试都会标记为“用过提示”。结束之后再复盘，就不会被标记。',
      finish: '先玩完',
      accept: '仍要复盘',
    },
  },

  puzzle: {
    make: (limit) => ({ before: `${steps(limit)}合成 `, after: '' }),
    score: (limit) => ({ before: `${steps(limit)}得到 `, after: ' 分' }),
    orMake: (tile) => `或者合成 ${tile}。`,
    outlooks: {
      pending: '每个新方块都会落在对你最不利的位置。',
      sure: '每个新方块都会落在对你最不利的位置，但你仍有必胜的走法。',
      hopeless: '这道题没有必胜的走法：最不利的新方块总能挡住你。',
      open: '变化太多，无法判断是否必胜。新方块会和你作对。',
    },
    withLuck: '改用随机方块',
    undone: (count) => `胜机已经错过，提示替你退回了 ${count} 步。从这里开始仍然必胜。`,
    solution: '看答案',
    stop: '停止',
    all: '全部谜题',
    cheer: '解开了！',
    solvedWithHelp: '借助提示解开',
    shown: '这就是答案',
    feat: (count, chain) =>
      chain > 1 ? `用了 ${count} 步，连锁合并 ${chain} 次` : `用了 ${count} 步`,
  },

  puzzles: {
    about: '无论新方块落在哪里，每道题都有必胜的走法，而正确的第一步只有一个。',
    count: (solved, all) => `已解开 ${solved} 题，共 ${all} 题`,
    results: { unaided: '已解开', helped: '借助提示解开' },
    length: (count) => `${count} 步题`,
    name: (number) => `第 ${number} 题`,
    entry: (number, result) => (result ? `第 ${number} 题：${result}` : `第 ${number} 题`),
    play: (number) => `做第 ${number} 题`,
    next: '下一题',
    makeOwn: '自己出题',
    linked: '分享的谜题',
    notSaved: '这个浏览器没有在保存你的进度。',
    missing: '没有这道题',
    range: (last) => `谜题的编号是 1 到 ${last}。`,
    noGoal: '这个链接里的局面没有目标。',
    alreadyMet: '这个链接里的局面已经达到了目标。',
    lessons: [
      '相同的方块会合并，还能接着合并：8\u00a04\u00a04 一步就变成 16。朝 8 那一边推。',
      '只要合成的方块又遇到相同的方块，连锁就会继续。',
      '三个相同的方块，靠墙的两个先合并，所以往哪边推很重要。',
      '先把方块排成一线，再引发连锁。两步之间，新方块会落在对你最不利的位置。',
      '正确的一步，也可能什么都不合并。',
      '方块不能进入或穿过画斜线的格子，碰到它就像碰到墙一样停下。',
    ],
  },

  maker: {
    obstacle: '障碍',
    obstacleAt: (row, column) => `第 ${row} 行第 ${column} 列：障碍`,
    rule: '规则',
    target: '目标方块',
    targetScore: '或得分',
    moveLimit: '限步数',
    none: '无',
    pastedRules: '新方块和计分沿用粘贴的对局，按“清空”后恢复。',
    problems: {
      split: '这样会把棋盘隔成两半。可用的格子必须连成一片。',
      cramped: '这样可用的格子就太少了。至少要留三格。',
      'bad-number': '请填写不超过 15 位的整数，或者留空。',
    },
    verdicts: {
      stuck: '谜题至少要有一步可走。',
      'no-goal': '请设定目标方块或目标得分。',
      met: '目标已经达成。要做成谜题，请把目标定高一些。',
      withheld: '这个局面来自每日一局。查看最佳走法后，才会显示能否必胜。',
      searching: '正在寻找必胜走法…',
      'too-open': '变化太多，无法判断能否必胜。请减少步数或空格子。',
      failed: '未能搜索必胜走法，请重新加载后再试。',
    },
    win: (rule, count, firstMoves) =>
      `${rule}规则：${count} 步必胜，第一步${firstMoves === 1 ? '只有一种' : `有 ${firstMoves} 种`}走法。`,
    noWin: (rule, count) => `${rule}规则：${count} 步之内没有必胜走法。`,
    noShortWin: (rule, count) => `${rule}规则：${count} 步之内没有必胜走法，更长的没有搜索。`,
    winsIn: (count) => `${count} 步必胜`,
    notIn: (count) => `${count} 步不够`,
    proof: '无论新方块落在哪里，结论都成立。',
    inTime: '在限定步数内达成目标的估计概率。',
    share: '分享',
    shareTitle: '作为谜题分享',
    link: '谜题的链接',
    shareProven: '朋友会遇到最不利的新方块，但仍有必胜的走法。',
    shareUnproven: '朋友会遇到最不利的新方块。没有找到必胜走法，所以可能赢不了。',
    tryIt: '自己试一试',
  },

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

  embed: {
    title: '把 2048 放进你的页面',
    lead: '一个 React 组件或一个 script 标签，自带键盘、滑动和撤销。随意调整下面的选项，然后复制对应的代码。',
    format: '代码形式',
    formats: { react: 'React', script: 'script 标签' },
    copyLink: '复制链接',
    refused: (parts) => `链接里的这些内容不是有效的选项，已忽略：${parts}`,
    install: {
      download: (file) => `下载 ${file}`,
      react: {
        title: '在 React 应用中安装',
        lead: '适用于 React 18 和 19。这些包没有发布到软件包仓库：请把这两个文件放进项目的 vendor 文件夹，并提交到版本库。',
        fetch: '或在项目里用命令下载',
        install: '然后安装',
        last: '把上面的代码存为文件，渲染 MyGame 即可。',
      },
      script: {
        title: '在任意页面中安装',
        lead: '这个脚本不需要 React 和打包工具，也不会发出任何请求。把它保存在你的页面旁边即可。',
        fetch: '或在页面所在的文件夹里用命令下载',
        last: '然后把上面的代码粘贴进页面。',
      },
    },
    playground: '试验场',
    copy: '复制代码',
    reset: '重置',
    groups: '选项',
    game: '游戏',
    behaviour: '行为',
    look: '外观',
    rows: '行数',
    columns: '列数',
    target: '目标',
    none: '无',
    seed: '种子',
    random: '随机',
    keyboard: '响应键盘',
    keyboards: { focus: '获得焦点时', page: '整个页面', off: '从不' },
    durationMs: '动画',
    swipe: '滑动',
    undo: '撤销',
    arrows: '方向按钮',
    readOnly: '只读',
    theme: '主题',
    themes: { inherit: '随页面', system: '随系统', light: '浅色', dark: '深色' },
    language: '语言',
    palette: '配色',
    palettes: { standard: '标准', warm: '暖色' },
    width: '最大宽度',
    radius: '圆角',
    colours: {
      accent: '强调色',
      board: '棋盘',
      cell: '格子',
      panel: '面板',
      'tile-2': '方块 2',
      'tile-4': '方块 4',
    },
    examples: 'React 示例',
    powerUps: {
      title: '道具',
      about: '在棋盘上选格子，再用一次编辑敲掉或交换方块，连输掉的对局也能救回来。',
      words: { hammer: '锤子', swap: '交换', pick: '选一个方块。', other: '再选一个。' },
    },
    timed: {
      title: '限时模式',
      about: '从第一步起有 30 秒。时间一到，游戏停止响应，结束画面随即打开。',
      words: { seconds: '剩余秒数', timeUp: '时间到！', again: '再玩一次' },
    },
    winScreen: {
      title: '自定义获胜画面',
      about: '向左移动即可获胜。画面的内容由你决定，位置和淡入效果依然保留。',
      words: { title: '请你喝杯咖啡', code: '请出示兑换码：', again: '再玩一次' },
    },
    race: {
      title: '两个棋盘，同一个种子',
      about: '两位玩家运气相同。点一下任意棋盘后，左边用美式键盘上 WASD 所在的键，右边用方向键。',
    },
    faces: { title: '自定义方块图案', about: '方块上可以画任何内容，颜色和动画依然保留。' },
  },
};
