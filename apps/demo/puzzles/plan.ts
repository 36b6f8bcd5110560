// What each puzzle is to be like, in the order of their numbers. For more puzzles, add to the end.

/**
 * - `chain`: the last move is a long chain.
 * - `decoy`: the move that merges most fails.
 * - `quiet`: the first move merges nothing.
 */
export type Theme = 'chain' | 'decoy' | 'quiet';

export interface Shape {
  readonly rows: number;
  readonly columns: number;
  readonly obstacles: number;
}

export interface Order extends Shape {
  readonly moves: number;
  readonly target: number;
  readonly theme: Theme;
  /** The most tiles that are only in the way. Without it, they nearly fill the board. */
  readonly bystanders?: number;
}

const shape = (rows: number, columns: number, obstacles = 0): Shape => ({
  rows,
  columns,
  obstacles,
});

const usual = shape(4, 4);

/** Each has a sentence of its own in the site's wording. */
const lessons: Order[] = [
  { ...usual, moves: 1, target: 16, theme: 'chain', bystanders: 0 },
  { ...shape(5, 5), moves: 1, target: 64, theme: 'chain', bystanders: 2 },
  { ...usual, moves: 1, target: 128, theme: 'decoy', bystanders: 6 },
  { ...usual, moves: 2, target: 64, theme: 'chain', bystanders: 1 },
  { ...usual, moves: 2, target: 128, theme: 'quiet', bystanders: 2 },
  { ...shape(4, 4, 1), moves: 2, target: 128, theme: 'chain', bystanders: 2 },
];

const shapes = [
  usual,
  shape(3, 3),
  usual,
  shape(4, 4, 1),
  usual,
  shape(3, 4),
  usual,
  shape(4, 4, 2),
  usual,
  shape(5, 5, 4),
  shape(4, 5, 1),
];

/** Six moves on a larger board would take long to prove. */
const smallShapes = [usual, shape(4, 4, 2), usual, shape(3, 3), shape(3, 4), shape(4, 4, 1)];

function cycle<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length];
  if (item === undefined) throw new Error('The plan has an empty list.');
  return item;
}

/** Puzzles of one length. Those with a first move that is harder to see come later. */
function group(moves: number, count: number, targets: readonly number[]): Order[] {
  const boards = moves < 6 ? shapes : smallShapes;
  return Array.from({ length: count }, (_, index) => ({
    ...cycle(boards, index + moves),
    moves,
    target: cycle(targets, index),
    theme: index < count / 4 ? 'chain' : index < count * 0.6 ? 'decoy' : 'quiet',
    ...(moves < 4 && { bystanders: 2 * moves + Math.floor(index / 4) }),
  }));
}

export const plan: readonly Order[] = [
  ...lessons,
  ...group(2, 9, [128, 256, 64]),
  ...group(3, 15, [128, 256, 512]),
  ...group(4, 18, [256, 512, 1024]),
  ...group(5, 12, [512, 1024, 2048]),
  ...group(6, 12, [1024, 512, 2048]),
];
