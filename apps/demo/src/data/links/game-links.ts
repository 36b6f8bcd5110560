import { deserialize, serialize, sessionReducer, type Result, type Session } from '@2048/core';
import { asPlayed } from '../as-played.js';
import { linkTo } from './routes.js';

/** The start of a game, and what its sender scored from there. */
export interface Challenge {
  readonly start: Session;
  /** 0 if there is no score to beat. */
  readonly score: number;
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

/** The score comes first, so that a link that is cut short loses part of the save, which shows. */
export function challengeLink(session: Session, score: number): string {
  return linkTo('challenge', score, serialize(sessionReducer(session, { type: 'retry' })));
}

function refuse(code: 'truncated' | 'damaged'): Result<never> {
  return { ok: false, error: { code, message: `The link is ${code}.` } };
}

export function readGame(detail: string): Result<Session> {
  // What is left of a cut save may be too little to be known for one.
  const [firstWord = ''] = detail.split(/\s/);
  const game = deserialize(detail);
  return !game.ok && 'g2048-'.startsWith(firstWord) ? refuse('truncated') : game;
}

export function readChallenge(detail: string): Result<Challenge> {
  const [written = '', ...save] = detail.split('/');
  if (!save.length && /^(\d|\s|$)/.test(written)) return refuse('truncated');
  const score = written.replace(/\s/g, '');
  if (!/^\d{0,15}$/.test(score)) return refuse('damaged');
  const game = readGame(save.join('/'));
  if (!game.ok) return game;
  const start = sessionReducer(game.value, { type: 'retry' });
  return { ok: true, value: { start, score: Number(score) } };
}
