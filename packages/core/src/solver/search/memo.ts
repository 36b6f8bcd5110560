/** What {@link Memo.riskAt} gives for a board that it does not hold. No risk is below 0. */
export const forgotten = -1;

const slotBits = 17;
/** Above any depth that is searched to. */
const stampsPerSearch = 256;

/**
 * The risks that one search has found, by a key of two 32-bit words and a depth. A newer entry
 * takes the place of an older one.
 */
export class Memo {
  /** Four words a slot: the key, a stamp, and the risk as a float. */
  readonly #words = new Int32Array(4 << slotBits);
  readonly #risks = new Float32Array(this.#words.buffer);
  /** A stamp is this plus a depth, so raising it forgets everything without touching the slots. */
  #epoch = 0;

  clear(): void {
    this.#epoch = (this.#epoch + stampsPerSearch) % 2 ** 30;
    if (this.#epoch === 0) this.#words.fill(0);
  }

  riskAt(low: number, high: number, depth: number): number {
    const words = this.#words;
    const at = placeOf(low, high);
    const isHere =
      words[at] === low && words[at + 1] === high && words[at + 2] === this.#epoch + depth;
    return isHere ? this.#risks[at + 3]! : forgotten;
  }

  /** Gives the risk as it will be recalled, so that a value is the same whether it was or not. */
  keep(low: number, high: number, depth: number, risk: number): number {
    const at = placeOf(low, high);
    this.#words[at] = low;
    this.#words[at + 1] = high;
    this.#words[at + 2] = this.#epoch + depth;
    this.#risks[at + 3] = risk;
    return this.#risks[at + 3]!;
  }
}

function placeOf(low: number, high: number): number {
  const hash = Math.imul(low ^ Math.imul(high ^ (high >>> 15), 0x85ebca6b), 0x9e3779b1);
  return (hash >>> (32 - slotBits)) << 2;
}

let shared: Memo | undefined;

/** An empty memo. There is only one, since a search runs to its end before the next begins. */
export function emptyMemo(): Memo {
  shared ??= new Memo();
  shared.clear();
  return shared;
}
