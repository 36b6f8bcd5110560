import { serialize, type Session } from '@2048/core';

/** The text of an exported file with these games, a minute apart and the first the oldest. */
export function backupOf(sessions: readonly Session[], items: Record<string, string> = {}): string {
  const exportedAt = Date.UTC(2026, 11, 20);
  const games = sessions.map((session, index) => ({
    id: `game-${index}`,
    kind: 'own',
    endedAt: exportedAt - 60_000 * (sessions.length - index),
    reason: 'restart',
    save: serialize(session),
  }));
  const file = { format: 'g2048-site', version: 1, browser: '1-2-3', exportedAt, items, games };
  return JSON.stringify(file, null, 2);
}
