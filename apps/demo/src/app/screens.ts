import type { ComponentType } from 'react';
import type { Route } from '../links/routes.js';
import { PlayScreen } from '../play/play-screen.js';
import { deferred } from '../ui/deferred.js';

/** Only the first screen is in the page's own script. */
export const screens: Record<Route['screen'], ComponentType<{ detail: string }>> = {
  '': PlayScreen,
  daily: deferred(() => import('../daily/daily-screen.js')),
  replay: deferred(() => import('../replay/replay-screen.js')),
  play: deferred(() => import('../play/side-game-screen.js')),
  challenge: deferred(() => import('../share/challenge-screen.js')),
  setup: deferred(() => import('../setup/setup-screen.js')),
  stats: deferred(() => import('../stats/stats-screen.js')),
  help: deferred(() => import('../help/help-screen.js')),
  embed: deferred(() => import('../embed/embed-screen.js')),
  unknown: deferred(() => import('../links/unknown-screen.js')),
};
