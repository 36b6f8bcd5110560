// Makes boards that may be puzzles: tiles that add up to the goal lie along a winding path, among
// others that are in their way.
import type { Order } from './plan.js';

/** Gives a whole number below `count`. */
export type Draw = (count: number) => number;

export function seeded(seed: number): Draw {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** Such as 64 32 16 16 for 128. */
function ladder({ target, moves }: Order, draw: Draw): number[] {
  const rungs = Math.min(Math.log2(target) - 1, 2 + Math.floor(moves / 2) + draw(3));
  const values = Array.from({ length: rungs }, (_, rung) => target / 2 ** (rung + 1));
  const lowest = target / 2 ** rungs;
  // With a third of a kind, it matters which way the line is pushed.
  return draw(3) ? [...values, lowest] : [...values, lowest, lowest];
}

/** A candidate as a line for `readPuzzle`, unless its path ran into a dead end. */
export function compose(order: Order, draw: Draw): string | undefined {
  const { rows, columns, moves, target } = order;
  const cells = new Array<string>(rows * columns).fill('.');
  const empties = (): number[] => [...cells.keys()].filter((cell) => cells[cell] === '.');
  const pick = (among: number[]): number | undefined => among[draw(among.length)];
  function scatter(content: () => string): void {
    const place = pick(empties());
    if (place !== undefined) cells[place] = content();
  }
  const distance = (one: number, other: number): number =>
    Math.abs(Math.floor(one / columns) - Math.floor(other / columns)) +
    Math.abs((one % columns) - (other % columns));

  for (let count = 0; count < order.obstacles; count++) scatter(() => '#');

  const values = ladder(order, draw);
  let last: number | undefined;
  for (const value of values) {
    const step = draw(4) ? 1 : 2;
    last = pick(empties().filter((cell) => last === undefined || distance(cell, last) === step));
    if (last === undefined) return undefined;
    cells[last] = String(value);
  }

  const room = empties().length - 1 - draw(4);
  const kinds = Math.min(5, Math.log2(target) - 3);
  for (let count = 0; count < Math.min(room, order.bystanders ?? room); count++) {
    scatter(() => String(2 << draw(kinds)));
  }

  const picture = Array.from({ length: rows }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns).join(' '),
  );
  return `${target} in ${moves}: ${picture.join(' / ')}`;
}
