import { isBetween, refuse } from '../../rules/errors.js';
import { isLevel } from '../../rules/rules.js';
import { checkSession, pastOf, type Session } from '../../session/session.js';
import { refuseIfTooLong, type Result } from '../result.js';
import { readBody, writeBody, type Version } from './body.js';
import { damaged, seal, unseal, type Contents } from './envelope.js';
import { fitsVersion1, version1 } from './version-1.js';
import { version2 } from './version-2.js';
import { version3 } from './version-3.js';

const versions: readonly Version[] = [version1, version2, version3];

/** The oldest version that can hold the game, so that the most releases can open it. */
function versionFor(session: Session): Version {
  if (isLevel(session.game.rules)) return version3;
  return fitsVersion1(pastOf(session).history) ? version1 : version2;
}

function write(session: Session): Contents {
  const version = versionFor(session);
  return { version: version.number, body: writeBody(session, version) };
}

function read({ version: number, body }: Contents): Session | undefined {
  const version = versions.find((each) => each.number === number);
  try {
    return version && readBody(body, version);
  } catch {
    // A rule or a step that is not allowed: someone wrote this text by hand.
    return undefined;
  }
}

/**
 * The whole session as compact, URL-safe text, which every later release can open.
 * @throws {@link GameError} if it is not given a session.
 */
export function serialize(session: Session): string {
  checkSession(session);
  return seal(write(session));
}

/** How {@link deserialize} reads. */
export interface DeserializeOptions {
  /**
   * A text with more characters is `too-long`. It is 1,000,000 by default, which only a game with
   * many thousands of edits outgrows. Pass `Infinity` for a text that you stored yourself.
   */
  readonly maxLength?: number | undefined;
}

/**
 * Opens the text of {@link serialize}, also inside a link, among words or wrapped over lines. It
 * replays the steps, so the score is computed. No text makes it throw.
 * @throws {@link GameError} if `maxLength` is not allowed.
 */
export function deserialize(text: string, options?: DeserializeOptions): Result<Session> {
  const maxLength = options?.maxLength;
  if (maxLength !== undefined && !isBetween(maxLength, 0, Infinity)) {
    refuse('invalid-option', 'maxLength', maxLength, 'a number of characters, or Infinity');
  }
  const pasted = typeof text === 'string' ? text : '';
  const contents = refuseIfTooLong(pasted, maxLength) ?? unseal(pasted, versions.length);
  if (!contents.ok) return contents;
  const session = read(contents.value);
  // A session has one spelling, so this catches every odd field and every impossible step.
  const isExact = session && serialize(session) === seal(contents.value);
  return isExact ? { ok: true, value: session } : damaged();
}
