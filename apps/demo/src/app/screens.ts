import { lazy, type ComponentType } from 'react';
import type { Route } from '../links/routes.js';
import { PlayScreen } from '../play/play-screen.js';

/** Only the first screen is in the page's own script. */
export const screens: Record<Route['screen'], ComponentType<{ detail: string }>> = {
  '': PlayScreen,
  daily: lazy(() => import('../daily/daily-screen.js')),
  replay: lazy(() => import('../replay/replay-screen.js')),
  play: lazy(() => import('../play/side-game-screen.js')),
  challenge: lazy(() => import('../share/challenge-screen.js')),
  setup: lazy(() => import('../setup/setup-screen.js')),
  stats: lazy(() => import('../stats/stats-screen.js')),
  help: lazy(() => import('../help/help-screen.js')),
  embed: lazy(() => import('../embed/embed-screen.js')),
  unknown: lazy(() => import('../links/unknown-screen.js')),
};
