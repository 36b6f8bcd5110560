import { deserialize, serialize, sessionReducer, type Result, type Session } from '@2048/core';
import { counts } from '../counting.js';
import { linkTo } from './routes.js';

/** The start of a game, and what its sender scored from there. */
export interface Challenge {
  readonly start: Session;
  /** 0 if there is no score to beat. */
  readonly score: number;
}

/** Opens the whole game in the replay viewer. */
export function replayLink(session: Session): string {
  return linkTo('replay', serialize(session));
}

/** Opens the game in the replay viewer, with the solver's verdict on each move. */
export function reviewLink(session: Session): string {
  return linkTo('review', serialize(session));
}

/** Plays on from the session's position, apart from the visitor's own games. */
export function playLink(session: Session): string {
  return linkTo('play', serialize(session));
}

/** The score comes first, so that a link that is cut short loses part of the save, which shows. */
export function challengeLink(session: Session): string {
  const score = counts(session) ? Math.floor(session.game.score) : 0;
  return linkTo('challenge', score, serialize(sessionReducer(session, { type: 'retry' })));
}

function refuse(code: 'truncated' | 'damaged'): Result<never> {
  return { ok: false, error: { code, message: `The link is ${code}.` } };
}

export function readGame(detail: string): Result<Session> {
  if (!detail) return refuse('truncated');
  const whole = deserialize(detail);
  if (whole.ok) return whole;
  // Words may have been pasted along with the link. The checksum shows if it was whole without them.
  const [head, length] = /^g2048-\d+-(\d+)-/.exec(detail) ?? [];
  const alone = head && deserialize(detail.slice(0, head.length + Number(length) + 8));
  return alone && alone.ok ? alone : whole;
}

export function readChallenge(detail: string): Result<Challenge> {
  const [score = '', ...save] = detail.split('/');
  if (!/^\d{0,15}$/.test(score)) return refuse('damaged');
  const game = readGame(save.join('/'));
  if (!game.ok) return game;
  const start = sessionReducer(game.value, { type: 'retry' });
  return { ok: true, value: { start, score: Number(score) } };
}
