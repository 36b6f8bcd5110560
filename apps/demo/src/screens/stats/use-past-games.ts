import { useEffect, useState } from 'react';
import { readPastGames, watchPastGames } from '../../data/past/database.js';
import type { PastGame } from '../../data/past/past-game.js';

/** The past games, kept in step with other tabs. */
export function usePastGames(): readonly PastGame[] | 'loading' | 'unavailable' {
  const [games, setGames] = useState<ReturnType<typeof usePastGames>>('loading');
  useEffect(() => {
    let latest = 0;
    async function load(): Promise<void> {
      const turn = ++latest;
      const read = await readPastGames().catch(() => 'unavailable' as const);
      if (turn === latest) setGames(read);
    }
    void load();
    return watchPastGames(() => void load());
  }, []);
  return games;
}
