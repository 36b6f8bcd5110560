import { deserialize, serialize, sessionReducer, type Result, type Session } from '@2048/core';
import { asPlayed } from '../as-played.js';
import { linkTo } from './routes.js';

/** The start of a game, and what its sender scored from there. */
export interface Challenge {
  readonly start: Session;
  /** 0 if there is no score to beat. */
  readonly score: number;
  /** If this is an answer, the score of the challenge that it answers. Otherwise 0. */
  readonly answered: number;
}

/** Opens the game in the replay viewer. Like the links below, it leaves out what was undone. */
export function replayLink(session: Session): string {
  return linkTo('replay', serialize(asPlayed(session)));
}

/** Opens the game in the replay viewer, with the solver's verdict on each move. */
export function reviewLink(session: Session): string {
  return linkTo('review', serialize(asPlayed(session)));
}

/** Plays on from the session's position, apart from the visitor's own games. */
export function playLink(session: Session): string {
  return linkTo('play', serialize(asPlayed(session)));
}

/** The scores come first, so that a link that is cut short loses part of the save, which shows. */
export function challengeLink(session: Session, score: number, answered = 0): string {
  const scores = score && answered ? [score, answered] : [score];
  return linkTo('challenge', ...scores, serialize(sessionReducer(session, { type: 'retry' })));
}

function refuse(code: 'truncated' | 'damaged'): Result<never> {
  return { ok: false, error: { code, message: `The link is ${code}.` } };
}

export function readGame(detail: string): Result<Session> {
  const game = deserialize(detail);
  // The core repairs a save and names its fault. Only the link tells that a whole save is missing.
  return !game.ok && /^(\s|$)/.test(detail) ? refuse('truncated') : game;
}

export function readChallenge(detail: string): Result<Challenge> {
  const [, scores = '', save = ''] = /^((?:[\d\s]*\/){0,2})([^]*)/.exec(detail) ?? [];
  // No save begins with a digit, so this is a score whose slash is gone.
  if (/^\d+(\s[^/]*)?$/.test(save)) return refuse('truncated');
  const game = readGame(save);
  if (!game.ok) return game;
  const [score = 0, answered = 0] = scores.replace(/\s/g, '').split('/').map(Number);
  const isSound = scores && /^\s*g/.test(save) && [score, answered].every(Number.isSafeInteger);
  if (!isSound) return refuse('damaged');
  const start = sessionReducer(game.value, { type: 'retry' });
  return { ok: true, value: { start, score, answered } };
}
