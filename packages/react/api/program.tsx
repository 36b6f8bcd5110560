// A program that follows the manual. A release that makes it change needs an upgrade step.
import {
  chainRules,
  classicRules,
  createGame,
  deserialize,
  gameReducer,
  GameError,
  parseBoard,
  serialize,
  toBoard,
  type GameAction,
  type Rules,
  type Session,
} from '@2048/core';
import { createSimulator, evaluateMoves, suggestMove } from '@2048/core/solver';
import {
  Game2048,
  GameArrows,
  GameBoard,
  GameControls,
  GameOverlay,
  GameRoot,
  GameScore,
  useGame,
  type GameStorage,
  type Messages,
  type MoveEvent,
} from '@2048/react';
import { GameHint, useSolver } from '@2048/react/solver';
import { useState, type ReactElement } from 'react';

const french: Messages = {
  score: 'Score',
  best: 'Record',
  restart: 'Nouvelle partie',
  keepPlaying: 'Continuer',
  undo: 'Annuler',
  redo: 'Rétablir',
  won: 'Gagné !',
  lost: 'Perdu',
  result: 'Score : {score}',
  restartQuestion: 'Abandonner ?',
  restartConfirm: 'Oui',
  restartCancel: 'Non',
  chain: '×{count}',
  up: 'Haut',
  down: 'Bas',
  left: 'Gauche',
  right: 'Droite',
  board: 'Grille de {rows} sur {columns}',
  empty: 'vide',
  moveKeys: 'Jouez avec les flèches.',
  undoKeys: 'U annule, R rétablit.',
  merged: 'Fusion : {values}.',
  newTile: '{value} en ligne {row}, colonne {column}.',
  blocked: '{direction} : impossible.',
  position: 'Coup {move}, score {score}.',
  started: 'Nouvelle partie.',
  hint: 'Conseil : {direction}.',
  'storage-unavailable': 'Partie non enregistrée.',
  'storage-unreadable': 'Sauvegarde illisible.',
  'storage-newer-version': 'Sauvegarde trop récente.',
};

export function createStorage(): GameStorage {
  const items = new Map<string, string>();
  return { getItem: (key) => items.get(key), setItem: (key, value) => void items.set(key, value) };
}

/** Calls the storage itself, and expects its answer at once. */
export function savedGame(storage: GameStorage): string {
  return storage.getItem('daily:4,4,chain,4,2048,0.1:game1:today')?.trim() ?? '';
}

/** The manual's check of a score on a server. */
export function verifiedScore(text: string, issuedSeed: string): number | undefined {
  const result = deserialize(text);
  if (!result.ok) return undefined;
  const { game, origin } = result.value;
  const entriesOf = (rules: Rules): string => Object.entries(rules).sort().join();
  const isFair =
    origin === 'seed' &&
    String(game.seed) === issuedSeed &&
    entriesOf(game.rules) === entriesOf(chainRules);
  return isFair ? game.score : undefined;
}

export function Daily(props: { storage: GameStorage; report(save: string): void }): ReactElement {
  const game = useGame({
    seed: 'today',
    storageKey: 'daily',
    storage: props.storage,
    onMove: ({ session }: MoveEvent) => props.report(serialize(session)),
  });
  return <Game2048 game={{ ...game, fixedStart: true }} messages={french} locale="fr" />;
}

export function Puzzle({ start }: { start: Session }): ReactElement {
  const [session, onSessionChange] = useState(start);
  const game = useGame({ session, onSessionChange });
  const solver = useSolver(game, { timeMs: 1 });
  return (
    <GameRoot game={game} theme="dark" keys={{ left: ['KeyQ'] }} animation={{ durationMs: 0 }}>
      <GameScore />
      <GameBoard />
      <GameOverlay />
      <GameHint direction={solver.hint} />
      <GameArrows />
      <GameControls />
      <button onClick={solver.requestHint}>Hint</button>
    </GameRoot>
  );
}

/** Plays the best move on a typed board, by the reducer and by the simulator. */
export function analyse(text: string): object | string {
  const parsed = parseBoard(text);
  if (!parsed.ok) return parsed.error.code;
  const state = createGame({ board: parsed.value, seed: 1, rules: { merge: classicRules.merge } });
  const direction = suggestMove(state, { depth: 1 }) ?? 'up';
  const action: GameAction = { type: 'move', direction };
  const simulator = createSimulator(state);
  simulator.move(direction);
  return {
    choices: evaluateMoves(state, { depth: 1 }).map((move) => move.direction),
    reducer: toBoard(gameReducer(state, action)),
    simulator: simulator.toBoard(),
  };
}

export function problemWith(rules: Rules): string | undefined {
  try {
    createGame({ rules });
    return undefined;
  } catch (error) {
    if (error instanceof GameError) return error.code;
    throw error;
  }
}
