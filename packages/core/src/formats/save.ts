import { createGame, startGame } from '../game/create.js';
import type { Random } from '../game/random.js';
import { internalOf, type GameState } from '../game/state.js';
import { directions } from '../rules/direction.js';
import { isWholeBetween } from '../rules/errors.js';
import { resolveRules } from '../rules/rules.js';
import { allMoves, foldLength, positionAt } from '../session/history.js';
import { sessionReducer } from '../session/reducer.js';
import { checkSession, pastOf, startSession, type Session } from '../session/session.js';
import { damaged, seal, unseal } from './envelope.js';
import {
  escapeField,
  packBoard,
  packMoves,
  unescapeField,
  unpackBoard,
  unpackMoves,
} from './fields.js';
import type { Result } from './result.js';

/** A position in mid-game, which needs the generator's words as well as the board and score. */
function writeFold(game: GameState): string {
  return [packBoard(game), game.score, ...internalOf(game).random].join();
}

function readFold(field: string, { rules, seed }: GameState): GameState {
  const [board = '', ...numbers] = field.split(',');
  const [score = 0, a = 0, b = 0, c = 0, counter = 0] = numbers.map(Number);
  const checkedScore = score > 0 && score < Infinity ? score : 0;
  const game = startGame(rules, seed, unpackBoard(board, rules), checkedScore);
  const random: Random = [a | 0, b | 0, c | 0, counter | 0];
  return { ...game, internal: { ...internalOf(game), random } };
}

function writeBody(session: Session): string {
  const { start, prepared, history, continued } = pastOf(session);
  const { rows, columns, merge, mergeScore, target, fourChance } = start.rules;
  const fields = [
    rows,
    columns,
    merge,
    mergeScore === 'tile-value' ? '' : mergeScore,
    target ?? '',
    fourChance,
    start.seed,
    prepared ? packBoard(start) : '',
    start.score,
    history.folded ? writeFold(positionAt(history, 0)) : '',
    session.length,
    session.cursor,
    session.undos,
    (session.assisted ? 'a' : '') + (continued ? 'c' : ''),
  ];
  return [...fields.map(escapeField), packMoves(allMoves(history))].join('-');
}

/** Replays a body. It may throw, or give some other game, for one that `writeBody` did not write. */
function readBody(body: string): Session {
  const fields = body.split('-');
  const next = (): string => unescapeField(fields.shift() ?? '');
  const nextNumber = (): number => Number(next());
  const nextNumberOr = <T>(whenEmpty: T): number | T => {
    const field = next();
    return field ? Number(field) : whenEmpty;
  };

  const rules = resolveRules({
    rows: nextNumber(),
    columns: nextNumber(),
    merge: next() === 'chain' ? 'chain' : 'classic',
    mergeScore: nextNumberOr<'tile-value'>('tile-value'),
    target: nextNumberOr(null),
    fourChance: nextNumber(),
  });
  const [seed, board, score, fold] = [next(), next(), nextNumber(), next()];
  const [length, cursor, undos, flags] = [nextNumber(), nextNumber(), nextNumber(), next()];

  const start = createGame({
    rules,
    seed,
    score,
    board: board ? unpackBoard(board, rules) : undefined,
  });
  let session = startSession(start, !!board, fold ? readFold(fold, start) : undefined);
  for (const move of unpackMoves(fields.join('-')).slice(0, length < foldLength ? length : 0)) {
    session = sessionReducer(session, { type: 'continue' });
    session = sessionReducer(session, { type: 'move', direction: directions[Number(move)]! });
  }
  if (flags.includes('c')) session = sessionReducer(session, { type: 'continue' });
  return {
    ...sessionReducer(session, { type: 'seek', move: cursor }),
    undos: isWholeBetween(undos, 0, Infinity) ? undos : 0,
    assisted: flags.includes('a'),
  };
}

/** The whole session as compact, URL-safe text, which every later release can open. */
export function serialize(session: Session): string {
  checkSession(session);
  return seal(writeBody(session));
}

/**
 * Opens the text of {@link serialize}, ignoring white space in and around it. It replays the moves,
 * so the score is computed. It never throws.
 */
export function deserialize(text: string): Result<Session> {
  const body = unseal(text);
  if (!body.ok) return body;
  try {
    const session = readBody(body.value);
    // A session has one spelling, so this catches every odd field and every impossible move.
    if (writeBody(session) === body.value) return { ok: true, value: session };
  } catch {
    // A rule or a move that is not allowed: someone wrote this text by hand.
  }
  return damaged();
}
