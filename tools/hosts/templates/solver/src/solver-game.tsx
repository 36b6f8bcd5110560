'use client';

import { Game2048, useGame } from '@2048/react';
import { simplifiedChinese } from '@2048/react/locales';
import { GameHint, useSolver } from '@2048/react/solver';
import type { ReactElement } from 'react';

export function SolverGame(): ReactElement {
  const game = useGame();
  const solver = useSolver(game, {
    worker: () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
  });
  return (
    <Game2048 id="assisted" game={game} messages={simplifiedChinese} locale="zh-CN">
      <GameHint direction={solver.hint} />
      <button onClick={solver.requestHint}>Hint</button>
      <output id="thread">{solver.onMainThread ? 'main' : 'worker'}</output>
    </Game2048>
  );
}
