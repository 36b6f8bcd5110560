import { createSession, legalMoves, serialize, sessionReducer, type Session } from '@2048/core';
import type { Page } from '@playwright/test';

const rules = { rows: 8, columns: 8, target: null };
const saveKey = 'bench:8,8,chain,4,,0.1:game1';
const moves = 10;

/** The saves of one game, at `length` moves and at each of the next few. */
export function savesFrom(length: number): string[] {
  const saves: string[] = [];
  let session: Session = createSession({ rules, seed: 1 });
  while (saves.length <= moves) {
    const direction = legalMoves(session.game).at(-(session.length % 2));
    if (!direction) throw new Error(`The game was lost at move ${session.length}.`);
    session = sessionReducer(session, { type: 'move', direction });
    if (session.length >= length) saves.push(serialize(session));
  }
  return saves;
}

/** The CPU time that an idle tab spends on each move of another. */
export async function measureFollowing(
  page: Page,
  saves: string[],
  hidden: boolean,
): Promise<number> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function cpuMs(): Promise<number> {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  }

  // An automated browser shows every tab, so hiding one and its news are acted out.
  const hear = (texts: string[], isHidden: boolean): Promise<void> =>
    page.evaluate(
      ([key, texts, value]) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        for (const text of texts) {
          localStorage.setItem(key, text);
          dispatchEvent(new StorageEvent('storage', { key }));
        }
      },
      [saveKey, texts, isHidden] as const,
    );
  await hear(saves.slice(0, 1), false);
  await page.waitForTimeout(500);
  const before = await cpuMs();
  await hear(saves.slice(1), hidden);
  return ((await cpuMs()) - before) / moves;
}
