import type { ComponentType } from 'react';
import type { Route } from '../data/links/routes.js';
import { PlayScreen } from '../screens/play/play-screen.js';
import { deferred } from '../ui/deferred.js';

/** Only the first screen is in the page's own script. */
export const screens: Record<Route['screen'], ComponentType<{ detail: string }>> = {
  '': PlayScreen,
  daily: deferred(() => import('../screens/daily/daily-screen.js')),
  puzzles: deferred(() => import('../screens/puzzles/puzzles-screen.js')),
  replay: deferred(() => import('../screens/replay/replay-screen.js')),
  review: deferred(() => import('../screens/replay/review-screen.js')),
  play: deferred(() => import('../screens/side-game/side-game-screen.js')),
  challenge: deferred(() => import('../screens/challenge/challenge-screen.js')),
  setup: deferred(() => import('../screens/setup/setup-screen.js')),
  stats: deferred(() => import('../screens/stats/stats-screen.js')),
  help: deferred(() => import('../screens/help/help-screen.js')),
  embed: deferred(() => import('../screens/embed/embed-screen.js')),
  unknown: deferred(() => import('../screens/unknown/unknown-screen.js')),
};
