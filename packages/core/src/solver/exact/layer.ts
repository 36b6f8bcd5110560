/** The chance of a board that is not solved yet. */
export const unknown = -1;

const minSlots = 16;
/** The table doubles at this load while boards are found, and is cut to fit once they all are. */
const maxLoad = 0.75;

/** The slot that holds `key`, or the unused one where it belongs. */
function slotOf(keys: Int32Array, key: number): number {
  // A multiplicative hash, scaled to the table's length.
  let slot = ((Math.imul(key, 0x9e3779b1) >>> 1) * 2 ** -31 * keys.length) | 0;
  while (keys[slot] !== key && keys[slot] !== 0) if (++slot === keys.length) slot = 0;
  return slot;
}

/** The boards whose tiles have one sum, and their chances: a hash table of keys above 0. */
export class Layer {
  size = 0;
  unsolved = 0;
  /** An unused slot holds 0. */
  keys: Int32Array;
  /** Slot for slot with the keys. It takes no room until {@link Layer.settle}. */
  chances = new Float64Array(0);

  constructor(expectedSize: number) {
    this.keys = new Int32Array(minSlots + 2 * expectedSize);
  }

  chanceOf(key: number): number {
    return this.chanceAt(slotOf(this.keys, key));
  }

  chanceAt(slot: number): number {
    return slot < this.chances.length ? this.chances[slot]! : unknown;
  }

  /** Adds a board as unsolved, unless it is here already. */
  add(key: number): void {
    const slot = slotOf(this.keys, key);
    if (this.keys[slot] === key) return;
    this.keys[slot] = key;
    this.unsolved++;
    if (++this.size > maxLoad * this.keys.length) this.#resize(2 * this.keys.length);
  }

  /** Gives up spare slots, and makes room for the chances. */
  settle(): void {
    const needed = minSlots + Math.ceil(this.size / maxLoad);
    if (this.keys.length > needed) this.#resize(needed);
    if (this.chances.length === 0) this.chances = new Float64Array(this.keys.length).fill(unknown);
  }

  #resize(slots: number): void {
    const { keys, chances } = this;
    this.keys = new Int32Array(slots);
    if (chances.length > 0) this.chances = new Float64Array(slots).fill(unknown);
    for (let from = 0; from < keys.length; from++) {
      if (keys[from] === 0) continue;
      const to = slotOf(this.keys, keys[from]!);
      this.keys[to] = keys[from]!;
      if (chances.length > 0) this.chances[to] = chances[from]!;
    }
  }
}
