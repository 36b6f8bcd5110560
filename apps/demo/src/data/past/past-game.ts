import { deserialize, isWon, serialize, sessionReducer, type Session } from '@2048/core';
import * as v from 'valibot';
import { lookAt, spellSteps } from '../as-played.js';
import { counts } from '../counting.js';
import { largestTile } from '../largest-tile.js';
import { merges } from '../modes.js';
import { countSchema } from '../storage/stored.js';
import { endedSchema, type Ended } from './ended.js';

export const pastGameSchema = v.object({
  ...endedSchema.entries,
  /** The same for all games of one kind that begin alike. */
  start: v.string(),
  /** The steps, spelt so that a game's line begins with that of each earlier moment. */
  line: v.string(),
  outcome: v.picklist(['won', 'lost', 'givenUp', 'displaced', 'unfinished']),
  merge: v.picklist(merges),
  rows: countSchema,
  columns: countSchema,
  score: v.number(),
  tile: v.number(),
  moves: countSchema,
  undos: countSchema,
  assisted: v.boolean(),
});

/** A game with its figures, so that listing and comparing games replays none. */
export type PastGame = v.InferOutput<typeof pastGameSchema>;

function outcomeOf({ game }: Session, reason: Ended['reason']): PastGame['outcome'] {
  if (isWon(game)) return 'won';
  if (game.status === 'lost') return 'lost';
  if (reason === 'left') return 'unfinished';
  return reason === 'replaced' ? 'displaced' : 'givenUp';
}

/** The game as far as it came, with the moves that could be redone. A bad save gives nothing. */
export function pastGameOf(ended: Ended): PastGame | undefined {
  const saved = deserialize(ended.save);
  if (!saved.ok) return undefined;
  const session = lookAt(saved.value, saved.value.length);
  const { merge, rows, columns } = session.game.rules;
  return {
    ...ended,
    save: serialize(session),
    start: `${ended.kind} ${serialize(sessionReducer(session, { type: 'retry' }))}`,
    line: spellSteps(session),
    outcome: outcomeOf(session, ended.reason),
    merge,
    rows,
    columns,
    score: session.game.score,
    tile: largestTile(session.game),
    moves: session.length,
    undos: session.undos,
    assisted: !counts(session),
  };
}

/** Whether `game` has all the moves of `other`. */
export function holds(game: PastGame, other: PastGame): boolean {
  return game.start === other.start && game.line.startsWith(other.line);
}

/** Whether the game can come again from its table. New game leaves it there, since it can be restored. */
export function isAtTable({ table, reason }: Ended): boolean {
  return table !== undefined && reason !== 'retry' && reason !== 'replaced';
}

/** Whether `next` is `kept`, played otherwise after an undo. A game of one's own has only one try. */
function goesOnFrom(kept: PastGame, next: PastGame): boolean {
  const isSameTable = isAtTable(kept) && kept.table === next.table;
  return isSameTable && (next.kind === 'own' || next.undos > kept.undos);
}

/**
 * Of two moments of one game, the one with the higher score stands, and then the longer one. A
 * game that was only left yields to its ending.
 */
function isFurther(next: PastGame, kept: PastGame): boolean {
  if (kept.reason === 'left' && next.reason !== 'left' && holds(next, kept)) return true;
  return next.score === kept.score ? next.moves > kept.moves : next.score > kept.score;
}

/** The entry that keeps `next` once among the games with its start. It may be one of them, unchanged. */
export function entryFor(next: PastGame, sameStart: readonly PastGame[]): PastGame {
  const kept =
    sameStart.find((game) => game.id === next.id) ??
    sameStart.find((game) => goesOnFrom(game, next)) ??
    sameStart.find((game) => holds(game, next) || holds(next, game));
  if (!kept) return next;
  if (isFurther(next, kept)) return { ...next, id: kept.id, table: next.table ?? kept.table };
  const hasLeft = isAtTable(kept) && kept.table === next.table && !isAtTable(next);
  return hasLeft ? { ...kept, table: undefined } : kept;
}
