// The chance of winning under perfect play, for every board that a slide can leave. Each turn adds
// 2 or 4 to the sum of the tiles, so the boards fall into layers by that sum. One sweep up the
// layers finds the boards, and one sweep down solves each from the two layers above it. A recursion
// would do the same, but would wait on memory for most of its time: three layers fit in a cache.
import type { Rules } from '../../rules/rules.js';
import { valueOf, type Grid } from '../board/grid.js';
import { listNewTiles, type NewTile } from '../board/new-tiles.js';
import type { Sliced } from '../slices.js';
import { Layer, unknown } from './layer.js';
import { Numbering, unmoved, winning } from './numbering.js';

/** About a millisecond of work. */
const slotsPerSlice = 2048;
/** Prepared boards lead to ever more boards. With more than this many, a sweep starts afresh. */
const maxCached = 4e6;
/** Four directions, after a new tile in each of at most eight empty cells. */
const maxKeys = 4 * 8;

/** A {@link NewTile}, and the layer that it leads to. */
interface Onward extends NewTile {
  readonly layer: Layer;
}

function chanceIn(layer: Layer, key: number): number {
  if (key === unmoved) return 0;
  return key === winning ? 1 : layer.chanceOf(key);
}

export class Chances {
  readonly #numbering: Numbering;
  readonly #newTiles: readonly NewTile[];
  /** By the sum of their tiles. */
  readonly #layers = new Map<number, Layer>();
  readonly #keys = new Int32Array(maxKeys);
  /** The sweep under way. Whoever needs a chance carries it on, since two would confuse each other. */
  #sweep: Sliced<void> | undefined;

  constructor(rules: Rules, winningRank: number) {
    this.#numbering = new Numbering(rules, winningRank);
    this.#newTiles = listNewTiles(rules);
  }

  /**
   * The chance after each direction, from a grid short of the target; 0 for a blocked move. It
   * pauses after each slice of work, and may be abandoned there.
   */
  *ofMoves(grid: Grid): Sliced<number[]> {
    const sum = grid.reduce((total, rank) => total + valueOf(rank), 0);
    const keys = this.#numbering.keysAfterMoves(grid);
    for (;;) {
      const chances = keys.map((key) => chanceIn(this.#layerAt(sum, 0), key));
      if (!chances.includes(unknown)) return chances;
      this.#sweep ??= this.#sweepFrom(keys, sum);
      if (this.#sweep.next().done) this.#sweep = undefined;
      else yield;
    }
  }

  *#sweepFrom(keys: number[], firstSum: number): Sliced<void> {
    const remembered = [...this.#layers.values()].reduce((total, { size }) => total + size, 0);
    if (remembered > maxCached) this.#layers.clear();
    for (const key of keys) if (key > 0) this.#layerAt(firstSum, 0).add(key);

    const isOpen = (sum: number): boolean => this.#layerAt(sum, 0).unsolved > 0;
    let sum = firstSum;
    for (; isOpen(sum) || isOpen(sum + 2); sum += 2) yield* this.#visit(sum, 'find');
    for (; sum >= firstSum; sum -= 2) yield* this.#visit(sum, 'solve');
  }

  /** Goes through the unsolved boards of one layer. */
  *#visit(sum: number, task: 'find' | 'solve'): Sliced<void> {
    const layer = this.#layerAt(sum, 0);
    if (layer.unsolved === 0) return;
    const onward = this.#newTiles.map(({ rank, chance }) => ({
      rank,
      chance,
      layer: this.#layerAt(sum + valueOf(rank), layer.unsolved),
    }));
    if (task === 'solve') layer.settle();
    for (let start = 0; start < layer.keys.length; start += slotsPerSlice) {
      const end = Math.min(start + slotsPerSlice, layer.keys.length);
      if (task === 'find') this.#find(layer, start, end, onward);
      else this.#solve(layer, start, end, onward);
      yield;
    }
  }

  /** Adds the boards that those in some slots can lead to. */
  #find(layer: Layer, start: number, end: number, onward: Onward[]): void {
    const keys = this.#keys;
    for (let slot = start; slot < end; slot++) {
      const key = layer.keys[slot]!;
      if (key === 0 || layer.chanceAt(slot) !== unknown) continue;
      for (const { rank, layer: next } of onward) {
        const count = this.#numbering.listTurns(key, rank, keys);
        for (let at = 0; at < count; at++) if (keys[at]! > 0) next.add(keys[at]!);
      }
    }
  }

  /** Gives the boards in some slots the mean, over every new tile, of the best move's chance. */
  #solve(layer: Layer, start: number, end: number, onward: Onward[]): void {
    const keys = this.#keys;
    for (let slot = start; slot < end; slot++) {
      const key = layer.keys[slot]!;
      if (key === 0 || layer.chanceAt(slot) !== unknown) continue;
      let mean = 0;
      for (const { rank, chance, layer: next } of onward) {
        const count = this.#numbering.listTurns(key, rank, keys);
        let total = 0;
        for (let turn = 0; turn < count; turn += 4) {
          let best = 0;
          for (let at = turn; at < turn + 4; at++) best = Math.max(best, chanceIn(next, keys[at]!));
          total += best;
        }
        // Dividing first makes a sure win exactly 1.
        mean += chance * (total / (count / 4));
      }
      layer.chances[slot] = mean;
      layer.unsolved--;
    }
  }

  #layerAt(sum: number, expectedSize: number): Layer {
    const layer = this.#layers.get(sum) ?? new Layer(expectedSize);
    this.#layers.set(sum, layer);
    return layer;
  }
}
