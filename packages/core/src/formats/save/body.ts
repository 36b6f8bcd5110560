// The fields that all versions share. A version lists its rules, and spells the fold and the steps.
import { createGame } from '../../game/create.js';
import type { GameState } from '../../game/state.js';
import { isWholeBetween } from '../../rules/errors.js';
import type { Rules } from '../../rules/rules.js';
import { foldLength, positionAt, type History, type StepAction } from '../../session/history.js';
import { sessionReducer } from '../../session/reducer.js';
import { pastOf, startSession, type Session } from '../../session/session.js';
import { escapeField, packBoard, unescapeField, unpackBoard } from './digits.js';
import { readRules, writeRule } from './rule-fields.js';

/** One version of the format. Once released, it never changes. */
export interface Version {
  readonly number: number;
  /** The rules that have a field, in order. */
  readonly ruleNames: readonly (keyof Rules)[];
  writeFold(game: GameState): string;
  readFold(field: string, start: GameState): GameState;
  writeSteps(history: History, rules: Rules): string;
  readSteps(field: string, length: number, rules: Rules): Iterable<StepAction>;
}

export function writeBody(session: Session, version: Version): string {
  const { start, prepared, history, continued } = pastOf(session);
  const fields = [
    ...version.ruleNames.map((name) => writeRule(start.rules, name)),
    start.seed,
    prepared ? packBoard(start) : '',
    start.score,
    history.folded ? version.writeFold(positionAt(history, 0)) : '',
    session.length,
    session.cursor,
    session.undos,
    (session.assisted ? 'a' : '') + (continued ? 'c' : ''),
  ];
  return [...fields.map(escapeField), version.writeSteps(history, start.rules)].join('-');
}

/** Replays a body. It may throw, or give some other game, for one that `writeBody` did not write. */
export function readBody(body: string, version: Version): Session {
  const fields = body.split('-');
  const next = (): string => unescapeField(fields.shift() ?? '');
  const rules = readRules(version.ruleNames, next);
  const seed = next();
  const board = next();
  const score = Number(next());
  const fold = next();
  const length = Number(next());
  const cursor = Number(next());
  const undos = Number(next());
  const flags = next();
  // The steps come last because a dash is one of their digits.
  const steps = version.readSteps(fields.join('-'), length < foldLength ? length : 0, rules);

  const start = createGame({
    rules,
    seed,
    score,
    board: board ? unpackBoard(board, rules) : undefined,
  });
  let session = startSession(start, !!board, fold ? version.readFold(fold, start) : undefined);
  for (const step of steps) {
    session = sessionReducer(sessionReducer(session, { type: 'continue' }), step);
  }
  if (flags.includes('c')) session = sessionReducer(session, { type: 'continue' });
  return {
    ...sessionReducer(session, { type: 'seek', move: cursor }),
    undos: isWholeBetween(undos, 0, Infinity) ? undos : 0,
    assisted: flags.includes('a'),
  };
}
