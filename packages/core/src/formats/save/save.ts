import { checkSession, pastOf, type Session } from '../../session/session.js';
import type { Result } from '../result.js';
import { readBody, writeBody, type Version } from './body.js';
import { damaged, seal, unseal, type Contents } from './envelope.js';
import { fitsVersion1, version1 } from './version-1.js';
import { version2 } from './version-2.js';

const versions: readonly Version[] = [version1, version2];

/** It takes the oldest version that can hold the game, so that the most releases can open it. */
function write(session: Session): Contents {
  const version = fitsVersion1(pastOf(session).history) ? version1 : version2;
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

/**
 * Opens the text of {@link serialize}, also inside a link, among words or wrapped over lines. It
 * replays the steps, so the score is computed. It never throws.
 */
export function deserialize(text: string): Result<Session> {
  const contents = unseal(text, versions.length);
  if (!contents.ok) return contents;
  const session = read(contents.value);
  // A session has one spelling, so this catches every odd field and every impossible step.
  const isExact = session && serialize(session) === seal(contents.value);
  return isExact ? { ok: true, value: session } : damaged();
}
