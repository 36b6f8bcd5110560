import { createSession, serialize, type GameOptions } from '@2048/core';
import { linkTo } from '../../data/links/routes.js';

/** Opens a level as a puzzle. One level has one link. */
export function puzzleLink(level: GameOptions): string {
  return linkTo('puzzles', serialize(createSession({ seed: 0, ...level })));
}
